package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which presets a build makes, and which classifiers their platform artifacts then bring. */
@Tag("platforms")
class PickedPresetsTest {
    private static Run run(String... arguments) throws IOException {
        return Installation.generator()
                .run(Stream.concat(Stream.of("-Dlint.skip"), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private static List<String> leftOut(Run run) {
        return run.output().lines().filter(line -> line.contains("Leaving out")).toList();
    }

    @ParameterizedTest
    @CsvSource({"windows-x86_64, MSVC", "linux-arm64, no binaries"})
    void aTargetThatCannotHaveOneSaysWhy(String platform, String reason) throws IOException {
        assertThat(leftOut(run("validate", "-Djavacpp.platform=" + platform)))
                .noneMatch(line -> line.contains("zlib") || line.contains("ffmpeg"))
                .filteredOn(line -> line.contains("Leaving out pytorch"))
                .singleElement()
                .asString()
                .contains(reason);
    }

    @Test
    void aPickedOneBringsTheOneThatItBuildsOn() throws IOException {
        assertThat(leftOut(run("validate", "-Djavacpp.platform=linux-x86_64", "-Dpresets=tesseract")))
                .anyMatch(line -> line.contains("openblas"))
                .noneMatch(line -> line.contains("tesseract") || line.contains("leptonica"));
    }

    /** {@code SystemRoot} is how the presets know Windows. */
    @Test
    void onWindowsTheBashIsGitsAndAFileThatLacksWindowsGetsIt(@TempDir Path temp) throws IOException {
        for (String name : List.of("Windows/System32/bash.exe", "Git/cmd/git.exe", "Git/bin/bash.exe")) {
            Path program = temp.resolve(name);
            Files.createDirectories(program.getParent());
            Files.writeString(program, "#!/bin/sh\necho ran " + name + "\n");
            assertThat(program.toFile().setExecutable(true)).isTrue();
        }
        String path = temp + "/Windows/System32:" + temp + "/Git/cmd:" + System.getenv("PATH");
        Maven windows =
                new Maven(Installation.generator().folder(), Map.of("SystemRoot", temp + "/Windows", "PATH", path));
        String target = "-Djavacpp.platform=windows-x86_64";

        assertThat(windows.run("initialize", "--projects", "presets/zlib", target)
                        .output())
                .contains("ran Git/bin/bash.exe", "zlib.api has windows-x86_64, so the headers are not read");

        Path api = Repository.copy("presets", temp.resolve("presets")).resolve("opencv/opencv.api");
        Files.writeString(api, Files.readString(api).replaceFirst("\nplatform windows-x86_64 .*", ""));
        assertThat(new Maven(api.getParent(), windows.environment())
                        .run("validate", "--activate-profiles", "!not-on-windows", target)
                        .output())
                .contains("opencv.api lacks windows-x86_64, so this build adds it");
    }

    @Test
    void aMisspeltOneIsAnError() throws IOException {
        Run run = run("validate", "-Djavacpp.platform=linux-x86_64", "-Dpresets=zlib,opnecv");

        assertThat(run.exitCode()).isNotZero();
        assertThat(run.stdout()).contains("unknown preset", "opencv-highgui, pytorch, tesseract, zlib");
    }

    @Test
    void onlyThePickedOnesAreBuiltAndTheirArtifactsNameWhatIsInstalled(@TempDir Path temp) throws IOException {
        // A version of its own, so that no other target of it is in the local repository.
        Path clone = Repository.copy(".", temp.resolve("clone"));
        for (String pom : List.of("presets/zlib", "platform/zlib", "presets/zlib/samples")) {
            Path file = clone.resolve(pom).resolve("pom.xml");
            Files.writeString(file, Files.readString(file).replaceFirst("<version>[\\d.]+-(0\\.)", "<version>0-$1"));
        }
        Installation.generator();
        Run run = Maven.onThisJdk(clone)
                .run(
                        "install",
                        "--projects",
                        "presets,presets/zlib,presets/openblas,presets/pytorch,platform,platform/zlib,platform/pytorch",
                        "-Djavacpp.platform=linux-x86_64",
                        "-Dpresets=cuda,zlib",
                        "-DskipTests",
                        "-Dlint.skip");

        // Maven 4 adds the other modules of the projects that are named.
        assertThat(leftOut(run))
                .anyMatch(line -> line.contains("Leaving out pytorch"))
                .noneMatch(line -> line.contains("Leaving out zlib") || line.contains("Leaving out cuda"));
        assertThat(clone.resolve("presets/pytorch/cppbuild")).doesNotExist();
        assertThat(run.output()).doesNotContainPattern("Installing .*pytorch");
        assertThat(Maven.onThisJdk(clone.resolve("presets/zlib/samples")).compile())
                .map(jar -> jar.getFileName().toString())
                .filteredOn(name -> name.startsWith("zlib-0-"))
                .hasSize(2)
                .anyMatch(name -> name.endsWith("-linux-x86_64.jar"));
    }
}
