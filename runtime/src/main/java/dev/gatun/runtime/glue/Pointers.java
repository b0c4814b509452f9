package dev.gatun.runtime.glue;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.Buffer;
import java.util.function.Function;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** Raw memory as an argument or a result: JavaCPP's pointers, and memory segments. */
public final class Pointers {
    private Pointers() {}

    /** Is {@link #address(Pointer)} with no overload, which a compiler for Java 17 could not resolve. */
    public static long of(@Nullable Pointer pointer) {
        return address(pointer);
    }

    public static long address(@Nullable Pointer pointer) {
        if (pointer == null) {
            return 0;
        }
        if (pointer instanceof NativeObject object) {
            return object.liveAddress();
        }
        if (pointer.isNull()) {
            // Closing clears the address and leaves the capacity.
            if (pointer.capacity() > 0) {
                throw new IllegalStateException("This " + pointer.getClass().getSimpleName() + " is closed");
            }
            return 0;
        }
        return pointer.position() == 0 ? pointer.address() : pointer.address() + pointer.position() * pointer.sizeof();
    }

    public static long address(@Nullable MemorySegment segment) {
        if (segment == null) {
            return 0;
        }
        if (!segment.isNative()) {
            throw new IllegalArgumentException("A heap segment has no address. Pass the array, or a native segment.");
        }
        if (!segment.scope().isAlive()) {
            throw new IllegalStateException("The arena of this segment is closed");
        }
        return segment.address();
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

    /** Wraps an address that a call returned, keeping reachable whatever it may point into. */
    public static <P extends Pointer> @Nullable P borrow(
            long address, Function<Pointer, P> typed, @Nullable Object... sources) {
        if (address == 0) {
            return null;
        }
        Source[] owners = Sources.ofAddress().add(sources, false).toArray();
        P plain = typed.apply(new Anchor(address, owners));
        return owners.length == 0 || isUsersOwn(address, owners) ? plain : LentPointers.of(plain, owners);
    }

    /** A pointer that the program passed must equal the one that comes back, and JavaCPP compares their classes. */
    private static boolean isUsersOwn(long address, Source[] owners) {
        for (Source owner : owners) {
            if (owner.target() instanceof NativeObject object
                    ? isAmong(address, object.sources())
                            || (object.attachments != null && object.attachments.hasFieldAt(address))
                    : isAmong(address, owner)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether one of these is a pointer that the program made, with this address. */
    static boolean isAmong(long address, Source... sources) {
        for (Source source : sources) {
            if (source.target() instanceof Pointer pointer
                    && pointer.address() == address
                    && !Anchor.isBehind(pointer)
                    && !(pointer instanceof NativeObject)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the address of a cell that the call may fill in, and points {@code target} there afterwards. */
    public static long fillIn(Frame frame, @Nullable Pointer target) {
        if (target == null || target instanceof PointerPointer<?>) {
            return address(target);
        }
        long before = address(target);
        long cell = frame.words(before);
        frame.after(() -> {
            long after = Block.word(cell, 0);
            if (after == before) {
                return;
            }
            if (target instanceof NativeObject object) {
                // A function that clears the pointer has freed the object.
                if (after == 0 && object.ownership != null) {
                    object.ownership.end();
                }
                object.pointAt(after);
            } else {
                AddressField.HANDLE.set(target, after);
            }
            target.position(0);
        });
        return cell + Block.PAYLOAD;
    }

    /** JavaCPP sets this protected field from JNI, and has no setter. */
    private static final class AddressField {
        static final VarHandle HANDLE = find();

        private static VarHandle find() {
            try {
                return MethodHandles.privateLookupIn(Pointer.class, MethodHandles.lookup())
                        .findVarHandle(Pointer.class, "address", long.class);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(
                        "To fill in a Pointer on the module path, pass a PointerPointer or run with"
                                + " --add-opens org.bytedeco.javacpp/org.bytedeco.javacpp=dev.gatun.runtime",
                        e);
            }
        }
    }
}
