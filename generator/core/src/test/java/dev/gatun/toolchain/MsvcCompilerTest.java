package dev.gatun.toolchain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A script that prints a banner stands in for {@code cl}, so these show what Gatun asks of it and not what it does. */
@DisabledOnOs(OS.WINDOWS)
class MsvcCompilerTest {
    private static final String ENGLISH = "Microsoft (R) C/C++ Optimizing Compiler Version 19.44.35207.1 for ";

    @TempDir
    Path folder;

    @Test
    void theTargetAndTheVersionAreReadInAnyLanguage() throws IOException {
        assertThat(triple(ENGLISH + "x64")).isEqualTo("x86_64-pc-windows-msvc19.44.35207");
        assertThat(triple("用于 x64 的 Microsoft (R) C/C++ 优化编译器 19.29.30133 版"))
                .isEqualTo("x86_64-pc-windows-msvc19.29.30133");
        assertThat(triple(ENGLISH + "x86")).startsWith("i686-");
        assertThat(triple(ENGLISH + "ARM64")).startsWith("aarch64-");
    }

    @Test
    void aCompilerForX86IsNotChosenForX8664() throws IOException {
        Map<String, String> variables =
                Map.of("CXX", cl(ENGLISH + "x86").toString(), "INCLUDE", "sdk", "GATUN_CACHE", folder.toString());

        assertThatThrownBy(() -> Toolchain.find(Platform.WINDOWS_X86_64, variables))
                .hasMessageContaining("no C++ compiler for windows-x86_64");
    }

    @Test
    void codeSuitsAnOlderRuntimeAndTheHeadersAnOlderClang() throws IOException {
        MsvcCompiler compiler = compiler(ENGLISH + "x64");

        assertThat(compiler.compileCommand(job()).words()).contains("/D_DISABLE_CONSTEXPR_MUTEX_CONSTRUCTOR");
        assertThat(compiler.facts().defines()).contains("_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH");
    }

    @Test
    void theHeadersThatWereReadComeFromAFileThatHasNoLanguage() throws IOException {
        MsvcCompiler compiler = compiler(ENGLISH + "x64");
        Files.writeString(job().dependencyFile(), """
                {"Version": "1.2", "Data": {"Source": "a.cpp", "Includes": ["sdk/vector", "geo/shape.h"]}}
                """);

        assertThat(compiler.compileCommand(job()).words())
                .containsSequence("/sourceDependencies", job().dependencyFile().toString());
        assertThat(compiler.headersRead(job())).containsExactly(Path.of("geo/shape.h"));
    }

    private CompileJob job() {
        return new CompileJob(
                folder.resolve("a.cpp"), folder.resolve("a.obj"), "c++17", List.of(), List.of(), true, folder, null);
    }

    private String triple(String banner) throws IOException {
        return compiler(banner).facts().triple();
    }

    private MsvcCompiler compiler(String banner) throws IOException {
        return MsvcCompiler.of(Command.of(cl(banner)), new Environment(Map.of("INCLUDE", "sdk")));
    }

    private Path cl(String banner) throws IOException {
        Path script =
                Files.writeString(folder.resolve("cl"), "#!/bin/sh\necho 'usage: cl'\necho '" + banner + "' >&2\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
        return script;
    }
}
