package dev.gatun.runtime.glue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.runtime.NativeException;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class LibraryTest {
    private final FakeShim shim = new FakeShim();

    @Test
    void aCallPassesItsWordsInOrder() {
        int slot = shim.thunk((_, a, b, c) -> 100 * a + 10 * b + c);

        assertThat(shim.library.call(slot, 1, 2, 3)).isEqualTo(123);
        assertThat(shim.library.call(slot, 1)).isEqualTo(100);
    }

    @Test
    void aCppExceptionKeepsItsTypeAndMessage() {
        int slot = shim.thunk((_, _, _, _) -> shim.fail(0, "std::range_error", "too far", 0));

        assertThatThrownBy(() -> shim.library.call(slot))
                .hasMessage("too far")
                .isInstanceOfSatisfying(
                        NativeException.class, e -> assertThat(e.nativeType()).isEqualTo("std::range_error"));
        assertThat(shim.blocks).isEmpty();
    }

    @Test
    void aRefusalBecomesJavasOwnException() {
        int slot = shim.thunk((_, fault, _, _) -> shim.fail((int) fault, "", "no", 0));

        assertThatThrownBy(() -> shim.library.call(slot, 2)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> shim.library.call(slot, 3)).isInstanceOf(NoSuchElementException.class);
        assertThatThrownBy(() -> shim.library.call(slot, 4)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> shim.library.call(slot, 5)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void anHonestResultMayEqualTheWordOfFailure() {
        assertThat(shim.library.call(shim.thunk((_, _, _, _) -> Library.FAILED)))
                .isEqualTo(Library.FAILED);
    }

    @Test
    void anOffsetOfZeroIsNotAMissingField() {
        assertThat(shim.library.offset(shim.entry(1))).isZero();
    }

    @Test
    void whatIsUnavailableNamesTheClassifiersThatHaveIt() {
        assertThat(shim.library.unavailable("beep()", "plan9-mips haiku-x86"))
                .hasMessageContainingAll("beep()", NativeJar.PLATFORM, "plan9-mips, haiku-x86");
    }
}
