package dev.gatun.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What differs between {@code cl} and clang-cl, with which the end-to-end tests build. */
class MsvcCompilerTest {
    private static final String ENGLISH = "Microsoft (R) C/C++ Optimizing Compiler Version 19.44.35207.1 for ";

    @TempDir
    Path folder;

    @Test
    void theTargetAndTheVersionAreReadInAnyLanguage() {
        assertThat(triple(ENGLISH + "x64")).isEqualTo("x86_64-pc-windows-msvc19.44.35207");
        assertThat(triple("用于 x64 的 Microsoft (R) C/C++ 优化编译器 19.29.30133 版"))
                .isEqualTo("x86_64-pc-windows-msvc19.29.30133");
        assertThat(triple(ENGLISH + "x86")).startsWith("i686-");
        assertThat(triple(ENGLISH + "ARM64")).startsWith("aarch64-");
    }

    @Test
    void aCompilerForX86IsNotOneForX8664() {
        assertThat(Platform.ofTriple(triple(ENGLISH + "x86"))).isEmpty();
        assertThat(Platform.ofTriple(triple(ENGLISH + "x64"))).contains(Platform.WINDOWS_X86_64);
    }

    @Test
    void theLinkerIsTheOneBesideTheCompiler() throws IOException {
        Path git = Files.createDirectory(folder.resolve("git"));
        Path msvc = Files.createDirectory(folder.resolve("msvc"));
        for (Path program : List.of(git.resolve("link.exe"), msvc.resolve("link.exe"), msvc.resolve("cl.exe"))) {
            assertThat(Files.createFile(program).toFile().setExecutable(true)).isTrue();
        }
        MsvcCompiler compiler = compiler(ENGLISH + "x64", Map.of("PATH", git + File.pathSeparator + msvc));

        assertThat(compiler.linkCommand(new LinkJob(List.of(), folder.resolve("a.dll"), List.of(), List.of()))
                        .words())
                .startsWith(msvc.resolve("link.exe").toString());
    }

    @Test
    void theRuntimeIsThatWhichVisualStudioRedistributes() throws IOException {
        Path openMp = Files.createDirectories(folder.resolve("x64/Microsoft.VC143.OpenMP"));
        Files.createDirectories(folder.resolve("x86/Microsoft.VC143.OpenMP"));

        assertThat(compiler(ENGLISH + "x64", Map.of("VCToolsRedistDir", folder.toString()))
                        .runtimeFolders())
                .containsExactly(openMp);
    }

    @Test
    void codeSuitsAnOlderRuntimeAndTheHeadersAnOlderClang() {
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

    private static String triple(String banner) {
        return compiler(banner).facts().triple();
    }

    private static MsvcCompiler compiler(String banner) {
        return compiler(banner, Map.of("INCLUDE", "sdk"));
    }

    private static MsvcCompiler compiler(String banner, Map<String, String> variables) {
        return MsvcCompiler.of(Command.of("cl"), "usage: cl\n" + banner, new Environment(variables));
    }
}
