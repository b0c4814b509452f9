package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One set of classes for a header whose functions and integer types differ between platforms. */
@Tag("platforms")
@Tag("zlib")
@Tag("full")
@Execution(ExecutionMode.CONCURRENT)
class PortableHeaderTest {
    private static final String EVERYWHERE = """
            long -5
            long long 1099511627776
            32 7
            64 1099511627776
            """;

    private static List<Path> classPath;

    @BeforeAll
    static void buildForEveryTarget(@TempDir Path folder) throws IOException {
        // Building a preset for each target fetches the cross compilers.
        Installation.withZlib();
        Maven project = Maven.onThisJdk(Repository.copy("generator/tests/projects/portable", folder));
        Files.copy(Repository.ROOT.resolve("examples/own-header/pom.xml"), folder.resolve("pom.xml"));
        for (Platform target : Installation.TARGETS) {
            String platform = "-Djavacpp.platform=" + target.classifier();
            // A constant becomes a method once a platform gives it another value.
            project.run(
                            "generate-sources",
                            platform,
                            "-Dgatun.update",
                            "-Dgatun.acceptBreaking",
                            "-Djavacpp.compiler.skip")
                    .output();
        }
        classPath = project.compile("-Dgatun.platforms="
                + Installation.TARGETS.stream().map(Platform::classifier).collect(Collectors.joining(",")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"linux-x86_64", "linux-arm64"})
    void linuxHasItAll(Platform platform) {
        assertThat(Jvm.of(platform).run(classPath, "portable.Main").output())
                .isEqualTo(EVERYWHERE + "long 1099511627776\ntrue\n");
    }

    @Test
    void windowsSaysWhatItLacks() {
        assertThat(Jvm.of(Platform.WINDOWS_X86_64)
                        .run(classPath, "portable.Main")
                        .output())
                .startsWith(EVERYWHERE + "does not fit\nunavailable: ")
                .contains("direct_flag", "not available on windows-x86_64", "linux-x86_64");
    }

    @Test
    void theMacLibraryPassesTheLoadersChecks() throws IOException, NoSuchAlgorithmException {
        MachO.assertLoadable(classPath.getFirst().resolve("portable/macosx-arm64/lib.libraries"));
    }
}
