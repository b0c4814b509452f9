package dev.gatun.runtime.internal.access;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.Buffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** The bridge of Java 22 and later. Each shape of call has one handle, linked on first use since that takes milliseconds. */
public final class ForeignBridge implements Bridge {
    private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private static final class Narrow {
        static final MethodHandle HANDLE = link(4);
    }

    private static final class Wide {
        static final MethodHandle HANDLE = link(9);
    }

    private static final class NarrowCritical {
        static final MethodHandle HANDLE = link(4, Linker.Option.critical(false));
    }

    private static final class WideCritical {
        static final MethodHandle HANDLE = link(9, Linker.Option.critical(false));
    }

    /** A segment's own methods would find these anew in each compiled method, and use up what the JIT inlines. */
    private static final class Bits8 {
        static final VarHandle HANDLE = JAVA_BYTE.varHandle();
    }

    private static final class Bits16 {
        static final VarHandle HANDLE = JAVA_SHORT_UNALIGNED.varHandle();
    }

    private static final class Bits32 {
        static final VarHandle HANDLE = JAVA_INT_UNALIGNED.varHandle();
    }

    private static final class Bits64 {
        static final VarHandle HANDLE = JAVA_LONG_UNALIGNED.varHandle();
    }

    /** Not an arena: an automatic one is freed only by the collector, and closing a shared one stops every thread. */
    private static final class Allocator {
        static final long MALLOC = CURRENT.standardFunction("malloc");
        static final long FREE = CURRENT.standardFunction("free");
    }

    private record Lookup(SymbolLookup symbols, Arena arena) implements LoadedLibrary {
        @Override
        public long find(String symbol) {
            return symbols.find(symbol).orElse(MemorySegment.NULL).address();
        }

        @Override
        public void unload() {
            arena.close();
        }
    }

    /** Links the commonest shape on another thread, while this one loads a library. */
    ForeignBridge() {
        Thread linker = new Thread("Gatun linker") {
            @Override
            public void run() {
                Objects.requireNonNull(Narrow.HANDLE);
            }
        };
        linker.setDaemon(true);
        linker.start();
    }

    @Override
    public void prepare() {
        Objects.requireNonNull(Bits64.HANDLE);
    }

    @Override
    public boolean lacksJniLibrary() {
        return false;
    }

    @Override
    public void loadJniLibrary(Path library) {}

    @Override
    public long narrow(long function, long a, long b, long c, long d) {
        try {
            return (long) Narrow.HANDLE.invokeExact(MemorySegment.ofAddress(function), a, b, c, d);
        } catch (Throwable failure) {
            throw Downcalls.<RuntimeException>rethrow(failure);
        }
    }

    @Override
    public long wide(long function, long a, long b, long c, long d, long e, long f, long g, long h, long i) {
        try {
            return (long) Wide.HANDLE.invokeExact(MemorySegment.ofAddress(function), a, b, c, d, e, f, g, h, i);
        } catch (Throwable failure) {
            throw Downcalls.<RuntimeException>rethrow(failure);
        }
    }

    @Override
    public long critical(long function, long a, long b, long c, long d) {
        try {
            return (long) NarrowCritical.HANDLE.invokeExact(MemorySegment.ofAddress(function), a, b, c, d);
        } catch (Throwable failure) {
            throw Downcalls.<RuntimeException>rethrow(failure);
        }
    }

    @Override
    public long critical(long function, long a, long b, long c, long d, long e, long f, long g, long h, long i) {
        try {
            return (long) WideCritical.HANDLE.invokeExact(MemorySegment.ofAddress(function), a, b, c, d, e, f, g, h, i);
        } catch (Throwable failure) {
            throw Downcalls.<RuntimeException>rethrow(failure);
        }
    }

    @Override
    public Runnable detachedCall(long[] functionAndWords) {
        return Unloading.detach(Runnable.class, Detached.ForeignCall.class, Narrow.HANDLE, functionAndWords);
    }

    @Override
    public long upcall(LongUnaryOperator target) {
        FunctionDescriptor shape = words(1);
        try {
            MethodHandle handle = MethodHandles.publicLookup()
                    .findVirtual(LongUnaryOperator.class, "applyAsLong", shape.toMethodType())
                    .bindTo(target);
            return Linker.nativeLinker()
                    .upcallStub(handle, shape, Arena.global())
                    .address();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("applyAsLong", e);
        }
    }

    @Override
    public long threadId() {
        return Thread.currentThread().threadId();
    }

    @Override
    public byte get8(long address) {
        return (byte) Bits8.HANDLE.get(ALL, address);
    }

    @Override
    public void put8(long address, byte value) {
        Bits8.HANDLE.set(ALL, address, value);
    }

    @Override
    public short get16(long address) {
        return (short) Bits16.HANDLE.get(ALL, address);
    }

    @Override
    public void put16(long address, short value) {
        Bits16.HANDLE.set(ALL, address, value);
    }

    @Override
    public int get32(long address) {
        return (int) Bits32.HANDLE.get(ALL, address);
    }

    @Override
    public void put32(long address, int value) {
        Bits32.HANDLE.set(ALL, address, value);
    }

    @Override
    public long get64(long address) {
        return (long) Bits64.HANDLE.get(ALL, address);
    }

    @Override
    public void put64(long address, long value) {
        Bits64.HANDLE.set(ALL, address, value);
    }

    @Override
    public void write(Object array, int count, Class<?> type, int width, long address) {
        MemorySegment.copy(array, 0, ALL, layoutOf(type, width), address, count);
    }

    @Override
    public void read(long address, Object array, int count, Class<?> type, int width) {
        MemorySegment.copy(ALL, layoutOf(type, width), address, array, 0, count);
    }

    @Override
    public long allocate(long bytes) {
        return narrow(Allocator.MALLOC, bytes, 0, 0, 0);
    }

    @Override
    public void free(long address) {
        narrow(Allocator.FREE, address, 0, 0, 0);
    }

    @Override
    public long address(Buffer buffer) {
        return Segments.address(MemorySegment.ofBuffer(buffer));
    }

    @Override
    public Optional<LoadedLibrary> load(String library) {
        Arena untilUnloaded = Arena.ofShared();
        try {
            return Optional.of(new Lookup(SymbolLookup.libraryLookup(library, untilUnloaded), untilUnloaded));
        } catch (IllegalArgumentException doesNotLoad) {
            return Optional.empty();
        }
    }

    @Override
    public long standardFunction(String name) {
        return Linker.nativeLinker().defaultLookup().find(name).orElseThrow().address();
    }

    /** Writes UTF-8 and a zero to the memory that {@code allocate} gives for that many bytes, and returns its address. */
    public static long copyText(String text, LongUnaryOperator allocate) {
        SegmentAllocator allocator = (size, alignment) -> ALL.asSlice(allocate.applyAsLong(size), size);
        return allocator.allocateFrom(text).address();
    }

    private static ValueLayout layoutOf(Class<?> type, int width) {
        return switch (width) {
            case 1 -> JAVA_BYTE;
            case 2 -> JAVA_SHORT;
            case 4 -> type == float.class ? JAVA_FLOAT : JAVA_INT;
            default -> type == double.class ? JAVA_DOUBLE : JAVA_LONG;
        };
    }

    static FunctionDescriptor words(int count) {
        MemoryLayout[] words = new MemoryLayout[count];
        Arrays.fill(words, JAVA_LONG);
        return FunctionDescriptor.of(JAVA_LONG, words);
    }

    private static MethodHandle link(int words, Linker.Option... options) {
        return Linker.nativeLinker().downcallHandle(words(words), options);
    }
}
