package dev.gatun.toolchain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.request.InputException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
    @Property
    void aClassifierParsesToItsPlatform(@ForAll Platform platform) {
        assertThat(Platform.parse(platform.classifier())).isSameAs(platform);
    }

    @Property
    void aDroppedLetterIsAnsweredWithTheRightName(@ForAll Platform platform, @ForAll @IntRange(max = 10) int index) {
        String misspelt =
                new StringBuilder(platform.classifier()).deleteCharAt(index).toString();

        assertThatThrownBy(() -> Platform.parse(misspelt))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("did you mean " + platform.classifier() + "?");
    }

    @ParameterizedTest
    @CsvSource({
        "x86_64-conda-linux-gnu, LINUX_X86_64",
        "amd64-Linux, LINUX_X86_64",
        "aarch64-unknown-linux5.10.0-gnu, LINUX_ARM64",
        "arm64-apple-darwin23.4.0, MACOSX_ARM64",
        "aarch64-Mac OS X, MACOSX_ARM64",
        "x86_64-w64-mingw32, WINDOWS_X86_64",
        "amd64-Windows 11, WINDOWS_X86_64"
    })
    void triplesAndJvmNamesAreRecognised(String triple, Platform platform) {
        assertThat(Platform.ofTriple(triple)).contains(platform);
    }

    @Test
    void anUnsupportedTripleIsNoPlatform() {
        assertThat(Platform.ofTriple("x86_64-apple-darwin21")).isEmpty();
    }
}
