package dev.gatun.toolchain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.request.InputException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlatformTest {
    @Provide
    Arbitrary<Platform> bases() {
        return Arbitraries.of(Platform.BASES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-gpl", "-cuda", "-mkl-avx512"})
    void anyExtensionMayFollow(String extension) {
        Platform platform = Platform.parse("macosx-arm64" + extension);

        assertThat(platform).isEqualTo(new Platform(Platform.Os.MACOS, Platform.Architecture.ARM64, extension));
        assertThat(platform.classifier()).isEqualTo("macosx-arm64" + extension);
        assertThat(platform.base()).isEqualTo(Platform.MACOSX_ARM64);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "-a/../b", "-a b", "-9", "--gpl"})
    void anExtensionThatCannotNameAFileAndAModuleIsRefused(String extension) {
        assertThatThrownBy(() -> Platform.parse("linux-arm64" + extension))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("'" + extension + "' cannot be a platform's extension");
    }

    @Property
    void aClassifierParsesToItsPlatform(@ForAll("bases") Platform platform) {
        assertThat(Platform.parse(platform.classifier())).isEqualTo(platform);
    }

    @Property
    void aDroppedLetterIsAnsweredWithTheRightName(
            @ForAll("bases") Platform platform, @ForAll @IntRange(max = 10) int index) {
        String misspelt =
                new StringBuilder(platform.classifier()).deleteCharAt(index).toString();

        assertThatThrownBy(() -> Platform.parse(misspelt))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("did you mean " + platform.classifier() + "?");
    }

    @ParameterizedTest
    @CsvSource({
        "x86_64-conda-linux-gnu, linux-x86_64",
        "amd64-Linux, linux-x86_64",
        "aarch64-unknown-linux5.10.0-gnu, linux-arm64",
        "arm64-apple-darwin23.4.0, macosx-arm64",
        "aarch64-Mac OS X, macosx-arm64",
        "x86_64-w64-mingw32, windows-x86_64",
        "amd64-Windows 11, windows-x86_64"
    })
    void triplesAndJvmNamesAreRecognised(String triple, String classifier) {
        assertThat(Platform.ofTriple(triple)).contains(Platform.parse(classifier));
    }

    @Test
    void anUnsupportedTripleIsNoPlatform() {
        assertThat(Platform.ofTriple("x86_64-apple-darwin21")).isEmpty();
    }
}
