package dev.gatun.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Platform;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SystemVersionsTest {
    @Test
    void theNewestOfEachLibraryIsNamedByNumberAndNotByLetter() {
        var versions = new SystemVersions(Set.of(
                "GLIBC_2.4",
                "GLIBC_2.34",
                "GLIBC_PRIVATE",
                "GLIBCXX_3.4.9",
                "GLIBCXX_3.4.30",
                "CXXABI_1.3",
                "CXXABI_1.3.9",
                "GCC_3.0"));

        assertThat(versions.describe("geo", Platform.LINUX_ARM64))
                .isEqualTo(
                        "On linux-arm64, geo needs glibc 2.34 or later, and a libstdc++ with GLIBCXX_3.4.30 and CXXABI_1.3.9.");
    }
}
