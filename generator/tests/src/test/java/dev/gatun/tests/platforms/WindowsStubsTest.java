package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.clang.UserCache;
import dev.gatun.tests.Gatun;
import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import dev.gatun.tests.StubsTest;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("platforms")
class WindowsStubsTest {
    @Test
    void aCppProgramRunsAgainstAStubDll(@TempDir Path out) throws IOException {
        Path compiler = Require.program("x86_64-w64-mingw32-g++-posix");
        // Java's launcher sets up the wine prefix.
        Run.of(List.of(Jvm.of(Platform.WINDOWS_X86_64).launcher(), "-version"), Map.of())
                .output();
        Path prefix = UserCache.folder(System.getenv()).resolve("foreign-java/windows-x86_64/wine");
        Path program = out.resolve("program.exe");

        Gatun.run(
                        "stubs",
                        StubsTest.PROJECT.resolve("executor.hpp"),
                        "--name",
                        "executor",
                        "--dll",
                        "executor64_2.dll",
                        "--platform",
                        "windows-x86_64",
                        "--out",
                        out)
                .output();
        Run.of(
                        List.of(
                                compiler,
                                "-static",
                                StubsTest.PROJECT.resolve("use_executor.cpp"),
                                "-L" + out,
                                "-Wl,-Bdynamic",
                                "-lexecutor",
                                "-Wl,-Bstatic",
                                "-o",
                                program),
                        Map.of())
                .output();
        Files.delete(out.resolve("executor.dll"));

        assertThat(Run.of(List.of("wine", program), Map.of("WINEPREFIX", prefix.toString(), "WINEDEBUG", "-all"))
                        .output())
                .isEqualTo(Files.readString(StubsTest.PROJECT.resolve("expected.txt")));
    }
}
