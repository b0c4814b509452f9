package dev.gatun.runtime.glue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.runtime.NativeString;
import dev.gatun.runtime.internal.calls.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FrameTest {
    @Test
    void aStringIsCountedUtf8WithATerminator() {
        try (Frame frame = Frame.open()) {
            long block = frame.string("é\0z");

            byte[] bytes = new byte[5];
            Element.BYTE.read(block + Block.PAYLOAD, bytes);
            assertThat(Block.count(block)).isEqualTo(4);
            assertThat(bytes).containsExactly(0xC3, 0xA9, 0, 'z', 0);
        }
    }

    @Test
    void nullIsTheNullPointer() {
        try (Frame frame = Frame.open()) {
            assertThat(frame.cString((String) null)).isZero();
            assertThat(frame.pointer(null, Element.INT, true)).isZero();
            assertThat(frame.editable((StringBuilder) null)).isZero();
        }
    }

    @Test
    void onlyAMutableArrayIsCopiedBack() {
        int[] mutable = {1, 2};
        int[] constant = {1, 2};
        boolean[] flags = {false, true};
        try (Frame frame = Frame.open()) {
            Memory.put32(frame.pointer(mutable, Element.INT, true) + 4, 7);
            Memory.put32(frame.pointer(constant, Element.INT, false) + 4, 7);
            Memory.put8(frame.pointer(flags, Element.BOOLEAN, true), 2);
        }
        assertThat(mutable).containsExactly(1, 7);
        assertThat(constant).containsExactly(1, 2);
        assertThat(flags).containsExactly(true, true);
    }

    @Test
    void aReferenceNeedsAnElement() {
        try (Frame frame = Frame.open()) {
            assertThatThrownBy(() -> frame.reference(new int[0], Element.INT))
                    .isInstanceOf(IndexOutOfBoundsException.class);
        }
    }

    @Test
    void aStringThatCppChangedIsTakenBack() {
        FakeShim shim = new FakeShim();
        StringBuilder changed = new StringBuilder("before");
        NativeString untouched = new NativeString("same");
        try (Frame frame = Frame.open()) {
            Block.setWord(frame.editable(changed), 0, shim.text("after"));
            frame.editable(untouched);
        }
        assertThat(changed).hasToString("after");
        assertThat(untouched).hasToString("same");
        assertThat(shim.blocks).isEmpty();
    }

    @Test
    void scratchMemoryIsUsedAgainByTheNextCall() {
        long first;
        try (Frame frame = Frame.open()) {
            first = frame.words(1);
        }
        try (Frame frame = Frame.open()) {
            assertThat(frame.words(2)).isEqualTo(first);
        }
    }

    @Test
    void blocksOfNestedFramesAreAlignedAndNeverOverlap() {
        Random random = new Random(1);
        List<long[]> contents = new ArrayList<>();
        List<Long> blocks = new ArrayList<>();
        try (Frame outer = Frame.open();
                Frame inner = Frame.open();
                Frame lasting = Frame.lasting()) {
            for (int i = 0; i < 90; i++) {
                contents.add(random.longs(random.nextInt(500)).toArray());
                blocks.add(List.of(outer, inner, lasting).get(i % 3).words(contents.getLast()));
            }
            for (int i = 0; i < blocks.size(); i++) {
                long[] found = new long[Block.count(blocks.get(i))];
                Element.LONG.read(blocks.get(i) + Block.PAYLOAD, found);
                assertThat(found).isEqualTo(contents.get(i));
                assertThat(blocks.get(i) % 16).isZero();
            }
        }
    }

    @Test
    void aNarrowLongKeepsItsSignAndRefusesWhatDoesNotFit() {
        long cell = FakeShim.allocate(8);
        Element unsigned = new Element(long.class, Integer.BYTES, true);
        Element signed = new Element(long.class, Integer.BYTES, false);
        long[] read = new long[1];

        unsigned.write(new long[] {0xFFFF_FFFFL}, cell);
        signed.read(cell, read);

        assertThat(read).containsExactly(-1);
        assertThatThrownBy(() -> signed.write(new long[] {1L << 31}, cell)).isInstanceOf(ArithmeticException.class);
    }
}
