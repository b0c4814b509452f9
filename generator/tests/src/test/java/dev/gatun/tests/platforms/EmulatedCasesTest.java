package dev.gatun.tests.platforms;

import dev.gatun.cli.WarmGatun;
import dev.gatun.tests.Case;
import dev.gatun.tests.Require;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Path;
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
    @MethodSource("dev.gatun.tests.Case#names")
    void onWindows(Case test) throws IOException {
        test.skipIfMarked("only-on-linux");
        test.skipIfMarked("not-on-windows");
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
        jvm.check(test, out, release);
    }
}
