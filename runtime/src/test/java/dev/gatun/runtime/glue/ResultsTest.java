package dev.gatun.runtime.glue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ResultsTest {
    private final FakeShim shim = new FakeShim();

    @AfterEach
    void everyBlockWasReleased() {
        assertThat(shim.blocks).isEmpty();
    }

    @Test
    void stringsAreUtf8AndMayHoldZeros() {
        assertThat(Results.string(shim.text("é\0z"))).isEqualTo("é\0z");
        assertThat(Results.cString(0)).isNull();
    }

    @Test
    void numbersTakeTheirJavaType() {
        assertThat(Results.numbers(shim.block(2, -1, 5), int.class)).isEqualTo(new int[] {-1, 5});
        assertThat(Results.numbers(shim.block(1, Double.doubleToRawLongBits(1.5)), double.class))
                .isEqualTo(new double[] {1.5});
    }

    @Test
    void blocksNest() {
        long block = shim.block(2, shim.text("a"), shim.text(""));

        assertThat(Results.elements(block, String[]::new, Results::string)).containsExactly("a", "");
    }

    @Test
    void anEmptyOptionalIsNull() {
        assertThat(Results.<String>optional(0, Results::string)).isNull();
        assertThat(Results.<String>optional(shim.block(1, shim.text("a")), Results::string))
                .isEqualTo("a");
    }

    @Test
    void aResultTooLargeForJavaSaysSo() {
        assertThatThrownBy(() -> Results.string(shim.block(3_000_000_000L)))
                .hasMessage("A result of 3000000000 elements is too large for a Java array or string");
    }

    @Test
    void oneElementThatIsTooLargeLeaksNoneOfTheOthers() {
        long block = shim.block(3, shim.text("a"), shim.block(1L << 31), shim.text("c"));

        assertThatThrownBy(() -> Results.elements(block, String[]::new, Results::string))
                .hasMessageContaining("too large");
    }
}
