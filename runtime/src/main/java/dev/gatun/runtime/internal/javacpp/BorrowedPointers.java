package dev.gatun.runtime.internal.javacpp;

import dev.gatun.runtime.internal.lifetimes.Buffers;
import dev.gatun.runtime.internal.lifetimes.Source;
import dev.gatun.runtime.internal.lifetimes.Sources;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.bytedeco.javacpp.BoolPointer;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.CLongPointer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.javacpp.ShortPointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.jspecify.annotations.Nullable;

/**
 * JavaCPP's pointers for an address that was borrowed from an object. A buffer made from one of JavaCPP's own keeps
 * nothing alive, and overriding is the only way to hear of it, so each of its classes has a subclass here.
 */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "EqualsHashCode"})
public final class BorrowedPointers {
    private BorrowedPointers() {}

    /** Wraps an address that a call returned, keeping reachable whatever it may point into. */
    public static <P extends Pointer> P borrow(long address, Function<Pointer, P> typed, @Nullable Object[] sources) {
        Source[] owners = Sources.ofAddress()
                .add(sources, false)
                .addMemoryAt(address, sources)
                .toArray();
        P plain = typed.apply(new KeepAlivePointer(address, owners));
        // A pointer that the program passed must equal the one that comes back, and JavaCPP compares their classes.
        return owners.length == 0 || Sources.isUsersOwn(address, owners) ? plain : of(plain, owners);
    }

    /** Returns the same pointer in a class whose buffers keep the sources, if it is of one of JavaCPP's classes. */
    static <P extends Pointer> P of(P plain, Source[] sources) {
        Class<?> type = plain.getClass();
        Pointer borrowed = plain;
        if (type == Pointer.class) {
            borrowed = new Untyped(plain, sources);
        } else if (type == BoolPointer.class) {
            borrowed = new Bools(plain, sources);
        } else if (type == BytePointer.class) {
            borrowed = new Bytes(plain, sources);
        } else if (type == ShortPointer.class) {
            borrowed = new Shorts(plain, sources);
        } else if (type == IntPointer.class) {
            borrowed = new Ints(plain, sources);
        } else if (type == LongPointer.class) {
            borrowed = new Longs(plain, sources);
        } else if (type == CLongPointer.class) {
            borrowed = new CLongs(plain, sources);
        } else if (type == SizeTPointer.class) {
            borrowed = new Sizes(plain, sources);
        } else if (type == FloatPointer.class) {
            borrowed = new Floats(plain, sources);
        } else if (type == DoublePointer.class) {
            borrowed = new Doubles(plain, sources);
        } else if (type == PointerPointer.class) {
            borrowed = new Nested(plain, sources);
        }
        return (P) borrowed;
    }

    /** JavaCPP compares classes, so this puts its own in place of the subclass. */
    private static boolean same(Pointer borrowed, @Nullable Object other) {
        return other == null
                ? borrowed.isNull()
                : other instanceof Pointer pointer
                        && (plainClass(borrowed) == plainClass(pointer)
                                || plainClass(borrowed) == Pointer.class
                                || plainClass(pointer) == Pointer.class)
                        && borrowed.address() == pointer.address()
                        && borrowed.position() == pointer.position();
    }

    private static Class<?> plainClass(Pointer pointer) {
        Class<?> type = pointer.getClass();
        return type.getNestHost() == BorrowedPointers.class ? type.getSuperclass() : type;
    }

    private static final class Untyped extends Pointer {
        private final Source[] sources;

        Untyped(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(long i) {
            return (P) getPointer(Pointer.class, i);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public int sizeof() {
            return 1;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }

    private static final class Bools extends BoolPointer {
        private final Source[] sources;

        Bools(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public BoolPointer getPointer(long i) {
            return of(super.getPointer(i), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }

    private static final class Bytes extends BytePointer {
        private final Source[] sources;

        Bytes(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public BytePointer getPointer(long i) {
            return of(super.getPointer(i), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public int sizeof() {
            return 1;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }

    private static final class Shorts extends ShortPointer {
        private final Source[] sources;

        Shorts(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public ShortPointer getPointer(long i) {
            return of(super.getPointer(i), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public int sizeof() {
            return Short.BYTES;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }

    private static final class Ints extends IntPointer {
        private final Source[] sources;

        Ints(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public IntPointer getPointer(long i) {
            return of(super.getPointer(i), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public int sizeof() {
            return Integer.BYTES;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }

    private static final class Longs extends LongPointer {
        private final Source[] sources;

        Longs(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public LongPointer getPointer(long i) {
            return of(super.getPointer(i), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public int sizeof() {
            return Long.BYTES;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }

    private static final class CLongs extends CLongPointer {
        private final Source[] sources;

        CLongs(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public CLongPointer getPointer(long i) {
            return of(super.getPointer(i), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }

    private static final class Sizes extends SizeTPointer {
        private final Source[] sources;

        Sizes(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public SizeTPointer getPointer(long i) {
            return of(super.getPointer(i), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }

    private static final class Floats extends FloatPointer {
        private final Source[] sources;

        Floats(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public FloatPointer getPointer(long i) {
            return of(super.getPointer(i), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public int sizeof() {
            return Float.BYTES;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }

    private static final class Doubles extends DoublePointer {
        private final Source[] sources;

        Doubles(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public DoublePointer getPointer(long i) {
            return of(super.getPointer(i), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public int sizeof() {
            return Double.BYTES;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }

    private static final class Nested extends PointerPointer<Pointer> {
        private final Source[] sources;

        Nested(Pointer plain, Source[] sources) {
            super(plain);
            this.sources = sources;
        }

        @Override
        public @Nullable ByteBuffer asByteBuffer() {
            return Buffers.keeping(super.asByteBuffer(), sources);
        }

        @Override
        public PointerPointer<Pointer> getPointer(long i) {
            return of(super.getPointer(i), sources);
        }

        @Override
        public <P extends Pointer> P getPointer(Class<P> type, long i) {
            return of(super.getPointer(type, i), sources);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return same(this, other);
        }
    }
}
