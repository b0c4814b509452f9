package dev.gatun.runtime.internal.access;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.lang.reflect.Field;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import sun.misc.Unsafe;

/**
 * The bridge of Java 17 to 21. Calls go through one small JNI library, {@code gatun_jni.c}, which is the same for every
 * binding. Each classifier jar has a copy, and the first to be loaded serves all. It loads before a shim can
 * say that it is of another version, so these native methods must keep their names for that error to be reached.
 */
@SuppressWarnings("removal") // Unsafe is not going from the versions that get here.
final class JniBridge implements Bridge {
    /** Tells the library which class to bind, since shading may have moved this one. */
    private static final String CLASS_PROPERTY = "gatun.jni.class";

    private static final Unsafe UNSAFE = findUnsafe();
    private static final long THREAD_ID = offsetOf(Thread.class, "tid");
    private static final long BUFFER_ADDRESS = offsetOf(Buffer.class, "address");

    /** On a 64-bit JVM, the elements of every primitive array begin at the same place. */
    private static final long FIRST_ELEMENT = Unsafe.ARRAY_LONG_BASE_OFFSET;

    private volatile boolean loaded;

    private record Handle(long library) implements LoadedLibrary {
        @Override
        public long find(String symbol) {
            return lookUp(library, symbol);
        }

        @Override
        public void unload() {
            close(library);
        }
    }

    @Override
    public void prepare() {}

    @Override
    public boolean lacksJniLibrary() {
        return !loaded;
    }

    @Override
    @SuppressWarnings("LockOnStringLiteral") // Copies of the runtime share the property, and a literal to lock it with.
    public void loadJniLibrary(Path library) {
        synchronized (CLASS_PROPERTY) {
            System.setProperty(CLASS_PROPERTY, JniBridge.class.getName().replace('.', '/'));
            try {
                System.load(library.toAbsolutePath().toString());
            } finally {
                System.clearProperty(CLASS_PROPERTY);
            }
        }
        loaded = true;
    }

    @Override
    public long narrow(long function, long a, long b, long c, long d) {
        return callNarrow(c, d, a, b, function);
    }

    @Override
    public long wide(long function, long a, long b, long c, long d, long e, long f, long g, long h, long i) {
        return callWide(a, b, c, d, e, f, g, h, i, function);
    }

    @Override
    public long critical(long function, long a, long b, long c, long d) {
        return narrow(function, a, b, c, d);
    }

    @Override
    public long critical(long function, long a, long b, long c, long d, long e, long f, long g, long h, long i) {
        return wide(function, a, b, c, d, e, f, g, h, i);
    }

    @Override
    public Runnable detachedCall(long[] functionAndWords) {
        Runnable call = Unloading.detach(Runnable.class, Detached.JniCall.class, (Object) functionAndWords);
        lendNarrow(call.getClass());
        return call;
    }

    /** The library has one such function, and so a second target would replace the first. */
    @Override
    public long upcall(LongUnaryOperator target) {
        return door(
                Unloading.detach(Object.class, Detached.JniUpcall.class, target).getClass());
    }

    @Override
    public long threadId() {
        return UNSAFE.getLong(Thread.currentThread(), THREAD_ID);
    }

    @Override
    public byte get8(long address) {
        return UNSAFE.getByte(address);
    }

    @Override
    public void put8(long address, byte value) {
        UNSAFE.putByte(address, value);
    }

    @Override
    public short get16(long address) {
        return UNSAFE.getShort(address);
    }

    @Override
    public void put16(long address, short value) {
        UNSAFE.putShort(address, value);
    }

    @Override
    public int get32(long address) {
        return UNSAFE.getInt(address);
    }

    @Override
    public void put32(long address, int value) {
        UNSAFE.putInt(address, value);
    }

    @Override
    public long get64(long address) {
        return UNSAFE.getLong(address);
    }

    @Override
    public void put64(long address, long value) {
        UNSAFE.putLong(address, value);
    }

    @Override
    public void write(Object array, int count, Class<?> type, int width, long address) {
        UNSAFE.copyMemory(array, FIRST_ELEMENT, null, address, (long) width * count);
    }

    @Override
    public void read(long address, Object array, int count, Class<?> type, int width) {
        UNSAFE.copyMemory(null, address, array, FIRST_ELEMENT, (long) width * count);
    }

    @Override
    public long allocate(long bytes) {
        try {
            return UNSAFE.allocateMemory(bytes);
        } catch (OutOfMemoryError none) {
            return 0;
        }
    }

    @Override
    public void free(long address) {
        UNSAFE.freeMemory(address);
    }

    @Override
    public long address(Buffer buffer) {
        return UNSAFE.getLong(buffer, BUFFER_ADDRESS) + buffer.position() * widthOf(buffer);
    }

    @Override
    public Optional<LoadedLibrary> load(String library) {
        Charset ofFileNames = Host.ON_WINDOWS ? UTF_16LE : Charset.forName(System.getProperty("sun.jnu.encoding"));
        long handle = open((library + '\0').getBytes(ofFileNames));
        return handle == 0 ? Optional.empty() : Optional.of(new Handle(handle));
    }

    @Override
    public long standardFunction(String name) {
        return lookUp(0, name);
    }

    private static long lookUp(long library, String symbol) {
        return find(library, (symbol + '\0').getBytes(US_ASCII));
    }

    private static long widthOf(Buffer buffer) {
        if (buffer instanceof ByteBuffer) {
            return 1;
        }
        if (buffer instanceof ShortBuffer || buffer instanceof CharBuffer) {
            return 2;
        }
        return buffer instanceof IntBuffer || buffer instanceof FloatBuffer ? 4 : 8;
    }

    private static Unsafe findUnsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("theUnsafe", e);
        }
    }

    private static long offsetOf(Class<?> type, String field) {
        try {
            return UNSAFE.objectFieldOffset(type.getDeclaredField(field));
        } catch (NoSuchFieldException e) {
            throw new LinkageError("This JVM's " + type.getName() + " has no field " + field, e);
        }
    }

    /** JNI puts two arguments first, so in this order the last two words are already in their registers. */
    private static native long callNarrow(long c, long d, long a, long b, long function);

    private static native long callWide(
            long a, long b, long c, long d, long e, long f, long g, long h, long i, long function);

    /** Binds another class's {@code callNarrow}. */
    private static native void lendNarrow(Class<?> borrower);

    /** Returns a C function that calls the static {@code enter} of a class. */
    private static native long door(Class<?> type);

    private static native long open(byte[] library);

    /** Searches the whole process if {@code library} is zero. */
    private static native long find(long library, byte[] symbol);

    private static native void close(long library);
}
