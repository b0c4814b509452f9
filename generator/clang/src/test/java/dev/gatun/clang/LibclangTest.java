package dev.gatun.clang;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LibclangTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void aLibraryThatDoesNotLoadIsReportedWithTheLoadersReason(@TempDir Path folder) throws IOException {
        Path empty = Files.createFile(folder.resolve("libclang.so"));

        assertThatThrownBy(() -> Libclang.load(empty)).hasMessageContainingAll("file too short", "GATUN_CACHE");
    }

    @Test
    void anOldSystemLibraryIsNotBlamedOnTheCache() {
        assertThat(Libclang.remedy("/lib64/libstdc++.so.6: version `GLIBCXX_3.4.30' not found"))
                .contains("libstdcxx", "LD_LIBRARY_PATH")
                .doesNotContain("GATUN_CACHE");
        assertThat(Libclang.remedy("/lib64/libc.so.6: version `GLIBC_2.34' not found"))
                .contains("glibc is too old");
    }
}
