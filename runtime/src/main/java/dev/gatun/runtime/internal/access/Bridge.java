package dev.gatun.runtime.internal.access;

import java.nio.Buffer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/**
 * All that the runtime needs of the JVM to reach native code: calls, memory and loading. Java 22 has the Foreign Function
 * API for that, and earlier ones have JNI. The choice is a constant, so the JIT sees through it.
 */
public sealed interface Bridge permits ForeignBridge, JniBridge {
    Bridge CURRENT = Jdk.HAS_FOREIGN ? new ForeignBridge() : new JniBridge();

    /** Does the part of a first call's work that need not wait for the linking, which another thread has begun. */
    void prepare();

    /** Returns whether no call can be made until {@link #loadJniLibrary} has run. */
    boolean lacksJniLibrary();

    void loadJniLibrary(Path library);

    /** Calls a function of four words. */
    long narrow(long function, long a, long b, long c, long d);

    /** Calls a function of nine words. */
    long wide(long function, long a, long b, long c, long d, long e, long f, long g, long h, long i);

    /** Likewise for one that neither blocks nor calls Java, where that is quicker. */
    long critical(long function, long a, long b, long c, long d);

    long critical(long function, long a, long b, long c, long d, long e, long f, long g, long h, long i);

    /** Returns a call of four words, given after the function, that does not keep the runtime's class loader. */
    Runnable detachedCall(long[] functionAndWords);

    /** Returns the address of a C function of one word that any thread may call. The target is kept for good. */
    long upcall(LongUnaryOperator target);

    /** Returns the calling Java thread's id, which a subclass of {@code Thread} cannot change. */
    long threadId();

    byte get8(long address);

    short get16(long address);

    int get32(long address);

    long get64(long address);

    void put8(long address, byte value);

    void put16(long address, short value);

    void put32(long address, int value);

    void put64(long address, long value);

    /** Copies the first elements of an array of numbers, each of this type and so many bytes wide, to memory. */
    void write(Object array, int count, Class<?> type, int width, long address);

    void read(long address, Object array, int count, Class<?> type, int width);

    /** Returns memory that is aligned to 16 bytes and not cleared, or zero if there is none. */
    long allocate(long bytes);

    void free(long address);

    /** Returns the address of a direct buffer's position. */
    long address(Buffer buffer);

    /** Loads a library by its absolute path, or by a name that the system searches for. */
    Optional<LoadedLibrary> load(String library);

    /** Returns the address of a function of the C library. */
    long standardFunction(String name);
}
