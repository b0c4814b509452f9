package dev.gatun.clang;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LlvmJarTest {
    @TempDir
    Path folder;

    private LlvmJar jarOf(String... names) throws IOException {
        Path file = folder.resolve("llvm-1.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry("org/bytedeco/llvm/any/" + name));
                zip.write('x');
            }
        }
        return new LlvmJar(file);
    }

    @Test
    void theRealLibraryLoadsAndHasItsHeaders() {
        assertThat(Libclang.symbols().find("clang_createIndex")).isPresent();
        assertThat(Libclang.resourceDirectory().resolve("include/stddef.h")).isRegularFile();
        assertThat(Libclang.executable(LlvmTool.NM)).isExecutable();
    }

    @Test
    void onlyWhatIsNeededIsUnpackedOverWhatAKilledRunLeft() throws IOException {
        Path torn = folder.resolve("cache/llvm-1-2.partial").resolve(LlvmJar.LIBCLANG);
        Files.createDirectories(torn.getParent());
        Files.writeString(torn, "torn");

        Path home = jarOf("libclang.so", "llc").unpackInto(folder.resolve("cache"));

        try (var files = Files.walk(home)) {
            assertThat(files.filter(Files::isRegularFile)).containsExactly(home.resolve(LlvmJar.LIBCLANG));
        }
        assertThat(home.resolve(LlvmJar.LIBCLANG)).hasContent("x");
    }

    @Test
    void anEntryCannotLeaveTheCache() throws IOException {
        LlvmJar jar = jarOf("lib/clang/20/include/../../../../../../escaped");

        assertThatThrownBy(() -> jar.unpackInto(folder.resolve("cache"))).hasMessageContaining("outside its folder");
        assertThat(folder.resolve("escaped")).doesNotExist();
    }
}
