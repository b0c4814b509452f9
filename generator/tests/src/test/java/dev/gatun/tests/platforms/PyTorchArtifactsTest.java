package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user gets of the PyTorch preset, which CI installs for each target before it runs that target's test. */
@Tag("pytorch")
class PyTorchArtifactsTest {
    @TempDir
    Path temp;

    private List<Path> sample(Platform target) throws IOException {
        return Maven.onThisJdk(Repository.copy("presets/pytorch/samples", temp.resolve("samples")))
                .compile("-Djavacpp.platform=" + target.classifier());
    }

    @Test
    void theSamplesNeedOnlyThePlatformArtifact() throws IOException {
        List<Path> classPath = sample(Platform.LINUX_X86_64);
        Jvm jvm = Jvm.of(Platform.LINUX_X86_64);
        List<Double> losses = jvm.run(classPath, "Train")
                .output()
                .lines()
                .map(line -> Double.valueOf(line.replaceFirst("step \\d+: loss ", "")))
                .toList();

        assertThat(losses.getLast()).isLessThan(losses.getFirst() / 10);
        assertThat(jvm.run(classPath, "Mnist").output()).containsPattern("epoch 4: (9\\d|100)% right");
        assertThat(jvm.run(classPath, "Serve").output()).isEqualTo("2000 of 2000 answered right\n");
    }

    @Test
    @Tag("full")
    void theMacLibrariesPassTheLoadersChecks() throws IOException, NoSuchAlgorithmException {
        List<Path> classPath = sample(Platform.MACOSX_ARM64);
        Path jar = MachO.jarOf(classPath, "pytorch");

        MachO.lendOpenBlas(classPath, temp);
        MachO.assertLoadable(jar, "dev/gatun/pytorch/macosx-arm64/pytorch.libraries", temp);
    }
}
