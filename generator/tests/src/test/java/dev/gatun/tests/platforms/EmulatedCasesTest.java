package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Javac;
import dev.gatun.cli.WarmGatun;
import dev.gatun.tests.Case;
import dev.gatun.tests.Require;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The end-to-end cases, cross-built and then run under emulation. */
@Tag("platforms")
@Tag("emulation")
@Execution(ExecutionMode.CONCURRENT)
class EmulatedCasesTest {
    @TempDir
    Path temp;

    /** Returns the cases that {@code -Dcases} names, or else those that meet what differs on Windows. */
    static List<String> windowsCases() throws IOException {
        return System.getProperty("cases") != null
                ? Case.names()
                : List.of(
                        // The layout of bit-fields, a 32-bit long, and the suffixes that it gives.
                        "core-bit-fields-and-unions",
                        "core-collapsing-overloads",
                        "core-pointer-parameters",
                        // C sources, data in a DLL, and text that is not in the system's encoding.
                        "core-c-library",
                        "core-static-data-members",
                        "core-utf8-strings",
                        // Structured exception handling, the calling convention of upcalls, and native threads.
                        "core-exception-types",
                        "objects-function-pointers",
                        "objects-std-functions",
                        "objects-held-overrides",
                        // Variadic calls, the size of wchar_t, and trampolines.
                        "c-corners",
                        "c-many-lambdas",
                        "c-va-list-log-callback",
                        "c-variadic-options",
                        "types-wide-strings",
                        // Arrays of Java's heap among the arguments on the stack.
                        "core-arrays-in-place",
                        // int64_t is long long, in the names and arguments of instances.
                        "templates-argument-names",
                        "templates-view-inherited-constructors");
    }

    /** The few that every change must pass. Each has calls in both directions. */
    @ParameterizedTest(name = "{0} on {1}")
    @CsvSource({
        "objects-callbacks, windows-x86_64",
        "objects-java-overrides, windows-x86_64",
        "objects-function-pointers, linux-arm64"
    })
    void onEach(Case test, String classifier) throws IOException {
        check(test, Platform.parse(classifier));
    }

    @Tag("full")
    @ParameterizedTest(name = "{0}")
    @MethodSource("windowsCases")
    void onWindows(Case test) throws IOException {
        check(test, Platform.WINDOWS_X86_64);
    }

    /** Emulating Arm is slow, so these are the cases nearest to the ABI. */
    @Tag("full")
    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {
                "c-corners",
                "c-many-lambdas",
                "c-va-list-log-callback",
                "c-variadic-options",
                "types-half-floats",
                "types-wide-strings",
                "core-arrays-in-place",
                "core-bit-fields-and-unions",
                "core-exceptions",
                "core-integer-overloads",
                "core-primitive-pointers",
                "objects-callbacks",
                "objects-java-overrides"
            })
    void onArm(Case test) throws IOException {
        check(test, Platform.LINUX_ARM64);
    }

    /** Variadic calls, and native threads that call Java and end. */
    @Tag("full")
    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"c-variadic-options", "objects-function-pointers", "objects-std-functions"})
    void onWindowsThroughJni(Case test) throws IOException {
        check(test, Jvm.windowsWithJava17(), "17");
    }

    private void check(Case test, Platform platform) throws IOException {
        check(test, Jvm.of(platform), "22");
    }

    private void check(Case test, Jvm jvm, String release) throws IOException {
        Platform platform = jvm.platform();
        Require.toolchain(platform);
        Path out = temp.resolve("out");
        WarmGatun.run(test.bindArguments("--out", out, "--platform", platform.classifier(), "--release", release))
                .output();

        List<Path> classPath;
        try (Stream<Path> files = Files.list(out)) {
            classPath = Stream.concat(
                            Stream.of(temp),
                            files.filter(file -> file.toString().endsWith(".jar")))
                    .toList();
        }
        Javac.compile(List.of(test.program()), Case.sourcePath(), classPath, temp, List.of("--release", release));

        assertThat(jvm.run(classPath, "Check").output()).as(test.name()).isEqualToNormalizingNewlines(test.expected());
    }
}
