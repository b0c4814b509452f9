package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Javac;
import dev.gatun.format.ApiFile;
import dev.gatun.map.PlatformLosses;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.tests.Case;
import dev.gatun.tests.Gatun;
import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One header is bound for two platforms whose C++ types differ, and Java has one declaration for both. */
@Tag("platforms")
@EnabledOnOs(OS.LINUX)
class MergedPlatformsTest {
    @TempDir
    Path temp;

    @Test
    @Tag("emulation")
    void addingWindowsKeepsAPathThatIsWideThere() throws IOException {
        Case source = program("path-is-wide-on-windows");
        bind(source, Platform.host());
        bind(source, Platform.WINDOWS_X86_64);
        // The API has grown, so the first native jar is out of date.
        bind(source, Platform.host());

        assertRunsOnBoth(source);
    }

    @Test
    @Tag("emulation")
    @Tag("full")
    void textThatIsWideOnWindowsIsAStringOnBoth() throws IOException {
        Case source = program("wide-paths");
        bind(source, Platform.WINDOWS_X86_64);
        // This is the bind that gives Java what Windows lacks.
        assertThat(bind(source, Platform.host()).stderr())
                .contains("other types on windows-x86_64", "open_model(byte[])", "Loader.load(String)")
                .doesNotContain("\n  open_model(String)\n");
        assertThat(bind(source, Platform.WINDOWS_X86_64).stderr()).contains("Only other platforms", "only_posix()");

        assertRunsOnBoth(source);
    }

    private void assertRunsOnBoth(Case source) throws IOException {
        List<Path> classPath;
        try (Stream<Path> files = Files.list(temp.resolve("out"))) {
            classPath = Stream.concat(
                            Stream.of(temp),
                            files.filter(file -> file.toString().endsWith(".jar")))
                    .toList();
        }
        Javac.compile(List.of(source.program()), Case.sourcePath(), classPath, temp, List.of("--release", "22"));
        for (Platform platform : List.of(Platform.host(), Platform.WINDOWS_X86_64)) {
            assertThat(Jvm.of(platform).run(classPath, "Check").output())
                    .as(platform.classifier())
                    .isEqualToNormalizingNewlines(source.expected());
        }
    }

    @Test
    void theStandardLibrariesOwnClassesHaveOneName() throws IOException {
        Case source = program("one-api");
        bind(source, Platform.host());
        bind(source, Platform.MACOSX_ARM64);

        MergedApi merged = PlatformMerger.merge(ApiFile.read(temp.resolve("out/demo.api")));
        assertThat(PlatformLosses.on("macosx-arm64", merged)).isEqualTo(new PlatformLosses(List.of(), List.of()));
        assertThat(PlatformLosses.on(Platform.host().classifier(), merged).otherTypes())
                .isEmpty();
        assertThat(merged.all(ClassType.class).map(ClassType::name))
                .contains(
                        "ItemVectorIterator",
                        "ItemVectorConstIterator",
                        "LongItemVectorIteratorCursor",
                        "StringDequeIterator",
                        "StringDequeConstIterator",
                        "ItemListIterator",
                        "IntForwardListConstIterator",
                        "StringItemMapIterator",
                        "IntSetIterator",
                        "StringItemUnorderedMapConstIterator",
                        "IntUnorderedSetIterator");
    }

    private static Case program(String name) {
        return new Case(
                Path.of("src/test/resources/programs", name).toAbsolutePath().toString());
    }

    private Run bind(Case source, Platform platform) throws IOException {
        Require.toolchain(platform);
        Run run = Gatun.run(source.bindArguments(
                        "--out", temp.resolve("out"), "--platform", platform.classifier(), "--release", "22")
                .toArray());
        run.output();
        return run;
    }
}
