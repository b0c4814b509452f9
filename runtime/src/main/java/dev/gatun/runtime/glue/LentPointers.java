package dev.gatun.runtime.glue;

import java.nio.ByteBuffer;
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
final class LentPointers {
    private LentPointers() {}

    /** Returns the same pointer in a class whose buffers keep the sources, if it is of one of JavaCPP's classes. */
    static <P extends Pointer> P of(P plain, Source[] sources) {
        Class<?> type = plain.getClass();
        Pointer lent = plain;
        if (type == Pointer.class) {
            lent = new Untyped(plain, sources);
        } else if (type == BoolPointer.class) {
            lent = new Bools(plain, sources);
        } else if (type == BytePointer.class) {
            lent = new Bytes(plain, sources);
        } else if (type == ShortPointer.class) {
            lent = new Shorts(plain, sources);
        } else if (type == IntPointer.class) {
            lent = new Ints(plain, sources);
        } else if (type == LongPointer.class) {
            lent = new Longs(plain, sources);
        } else if (type == CLongPointer.class) {
            lent = new CLongs(plain, sources);
        } else if (type == SizeTPointer.class) {
            lent = new Sizes(plain, sources);
        } else if (type == FloatPointer.class) {
            lent = new Floats(plain, sources);
        } else if (type == DoublePointer.class) {
            lent = new Doubles(plain, sources);
        } else if (type == PointerPointer.class) {
            lent = new Addresses(plain, sources);
        }
        return (P) lent;
    }

    /** JavaCPP compares classes, so this puts its own in place of the subclass. */
    private static boolean same(Pointer lent, @Nullable Object other) {
        return other == null
                ? lent.isNull()
                : other instanceof Pointer pointer
                        && (plainClass(lent) == plainClass(pointer)
                                || plainClass(lent) == Pointer.class
                                || plainClass(pointer) == Pointer.class)
                        && lent.address() == pointer.address()
                        && lent.position() == pointer.position();
    }

    private static Class<?> plainClass(Pointer pointer) {
        Class<?> type = pointer.getClass();
        return type.getNestHost() == LentPointers.class ? type.getSuperclass() : type;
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

    private static final class Addresses extends PointerPointer<Pointer> {
        private final Source[] sources;

        Addresses(Pointer plain, Source[] sources) {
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
