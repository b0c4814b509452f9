package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Segments;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.javacpp.AddressField;
import dev.gatun.runtime.internal.javacpp.BorrowedPointers;
import dev.gatun.runtime.internal.lifetimes.Addresses;
import dev.gatun.runtime.internal.lifetimes.Wrappers;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.util.function.Function;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** Raw memory as an argument or a result: JavaCPP's pointers, and memory segments. */
public final class Pointers {
    private Pointers() {}

    public static long of(@Nullable Pointer pointer) {
        return Addresses.ofPointer(pointer);
    }

    public static long address(@Nullable MemorySegment segment) {
        return segment == null ? 0 : Segments.address(segment);
    }

    /** For a preset's own Java, whose module has no native access to do this itself. */
    public static MemorySegment segment(long address, long bytes) {
        return Segments.at(address, bytes);
    }

    /** Returns the address of a direct buffer's position. */
    public static long addressOfBuffer(@Nullable Buffer buffer) {
        if (buffer != null && !buffer.isDirect()) {
            throw new IllegalArgumentException("A heap buffer has no address. Pass its array, or a direct buffer.");
        }
        return buffer == null ? 0 : Bridge.CURRENT.address(buffer);
    }

    /** Guards a word that C++ takes as a reference. */
    public static long nonNull(long word) {
        if (word == 0) {
            throw new NullPointerException("null was passed for a C++ reference");
        }
        return word;
    }

    /** Guards the word of a pointer that the header marks as never null. */
    public static long required(long word, String parameter) {
        return required(word != 0, word, parameter);
    }

    /** Likewise for an array that is passed in place, whose word is not yet its address. */
    public static long required(boolean present, long word, String parameter) {
        if (!present) {
            throw new NullPointerException(parameter + " is null or an empty handle, which the header forbids");
        }
        return word;
    }

    /** Wraps an address that a call returned, keeping reachable whatever it may point into. */
    public static <P extends Pointer> @Nullable P borrow(
            long address, Function<Pointer, P> typed, @Nullable Object... sources) {
        return address == 0 ? null : BorrowedPointers.borrow(address, typed, sources);
    }

    /** Returns the address of a cell that the call may fill in, and points {@code target} there afterwards. */
    public static long fillIn(Frame frame, @Nullable Pointer target) {
        if (target == null || target instanceof PointerPointer<?>) {
            return of(target);
        }
        long earlier = frame.blockOf(target);
        if (earlier != 0) {
            return earlier + Block.PAYLOAD;
        }
        if (target instanceof NativeObject object) {
            Wrappers.revive(object);
        }
        long before = of(target);
        long cell = frame.remember(target, frame.words(before));
        frame.after(() -> {
            long after = Block.word(cell, 0);
            if (after == before) {
                return;
            }
            if (target instanceof NativeObject object) {
                Wrappers.filledIn(object, after);
            } else {
                long size = target.sizeof();
                long end = target.address() + target.capacity() * size;
                // A cursor that moved within its memory keeps its bound. Of other memory, nothing is known.
                long left = after >= target.address() && after < end ? (end - after) / size : 0;
                AddressField.set(target, after);
                target.position(0).capacity(left);
            }
        });
        return cell + Block.PAYLOAD;
    }
}
