package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Platform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user gets of the OpenCV and FFmpeg presets, which CI installs for their targets before it runs this. */
class MediaArtifactsTest {
    @TempDir
    Path temp;

    private List<Path> sample(String preset, String... options) throws IOException {
        return Maven.onThisJdk(Repository.copy("presets/" + preset + "/samples", temp.resolve(preset)))
                .compile(options);
    }

    @Test
    @Tag("opencv")
    void openCvsSampleNeedsOnlyThePlatformArtifact() throws IOException {
        Jvm jvm = Jvm.of(Platform.LINUX_X86_64);

        assertThat(jvm.run(sample("opencv"), "Shapes").output()).isEqualTo("60x40 at 20,30\n");
    }

    @Test
    @Tag("ffmpeg")
    void ffmpegsSampleNeedsOnlyThePlatformArtifact() throws IOException {
        Path picture = temp.resolve("picture.png");
        ImageIO.write(new BufferedImage(32, 24, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
        Jvm jvm = Jvm.of(Platform.LINUX_X86_64);

        assertThat(jvm.run(sample("ffmpeg"), List.of("Probe", picture.toString()))
                        .output())
                .isEqualTo("video: png 32x24\n");
    }

    @Test
    @Tag("opencv")
    void openCvsMacJarLoadsAndHoldsOnlyWhatItsModulesNeed() throws IOException, NoSuchAlgorithmException {
        List<Path> classPath = sample("opencv", "-Djavacpp.platform=macosx-arm64");

        MachO.lendOpenBlas(classPath, temp);
        checkMacJar(classPath, "opencv", "opencv_core", "libopencv_dnn", "highgui");
        // GCC's runtime comes with OpenBLAS.
        assertThat(entries(MachO.jarOf(classPath, "openblas"))).anyMatch(name -> name.endsWith("/COPYING.GPLv3"));
    }

    @Test
    @Tag("ffmpeg")
    void ffmpegsMacJarLoadsAndHoldsOnlyWhatItsModulesNeed() throws IOException, NoSuchAlgorithmException {
        List<Path> classPath = sample("ffmpeg", "-Djavacpp.platform=macosx-arm64");

        checkMacJar(classPath, "ffmpeg", "avutil", "libavfilter", "avdevice");
        assertThat(entries(MachO.jarOf(classPath, "ffmpeg"))).anyMatch(name -> name.endsWith("/COPYING.GPLv3"));
    }

    private void checkMacJar(List<Path> classPath, String preset, String main, String needed, String other)
            throws IOException, NoSuchAlgorithmException {
        Path jar = MachO.jarOf(classPath, preset);

        MachO.assertLoadable(jar, "dev/gatun/" + preset + "/" + main + "/macosx-arm64/" + preset + ".libraries", temp);
        assertThat(entries(jar))
                .anyMatch(name -> name.contains(needed))
                .anyMatch(name -> name.matches("META-INF/licenses/(lib)?" + preset + "/.+"))
                .noneMatch(name -> name.contains(other) || name.contains("libjni"));
    }

    private static List<String> entries(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            return file.stream().map(JarEntry::getName).toList();
        }
    }
}
