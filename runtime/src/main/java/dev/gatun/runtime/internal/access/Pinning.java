package dev.gatun.runtime.internal.access;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a virtual thread on its carrier, and every other off it. The JDK has methods for that but does not export them, so
 * JNI, which needs no export, makes these two accessible. Where that fails, nothing is pinned.
 */
public final class Pinning {
    // Places in JNI's tables of functions.
    private static final int GET_ENV = 6;
    private static final int EXCEPTION_CLEAR = 17;
    private static final int GET_FIELD_ID = 94;
    private static final int SET_BOOLEAN_FIELD = 105;
    private static final int JNI_VERSION_1_8 = 0x10008;

    private static final @Nullable Method PIN = find("pin");
    private static final @Nullable Method UNPIN = find("unpin");

    /** More calls than the JDK makes before it spins a class for a method handle. */
    private static final int REHEARSALS = 200;

    // Linking takes locks, and a thread that waited for one on its way to being pinned could move.
    static {
        for (int i = 0; i < REHEARSALS && pin(); i++) {
            unpin();
        }
    }

    private Pinning() {}

    /** Initialises this class ahead of its use. A thread that had to wait for that could move before it was pinned. */
    public static void prepare() {}

    /** Returns whether it could. Calls nest. */
    public static boolean pin() {
        return UNPIN != null && invoke(PIN);
    }

    public static void unpin() {
        invoke(UNPIN);
    }

    private static boolean invoke(@Nullable Method method) {
        try {
            if (method != null) {
                method.invoke(null);
            }
            return method != null;
        } catch (ReflectiveOperationException refused) {
            return false;
        }
    }

    /** A class's initialiser stays on one carrier, as a {@code JNIEnv} must. */
    private static @Nullable Method find(String name) {
        if (!Boolean.parseBoolean(System.getProperty("gatun.pin", "true"))) {
            return null;
        }
        byte[] texts = "override\0Z\0".getBytes(US_ASCII);
        long cell = RawMemory.allocate(8L + texts.length);
        long fieldName = cell + 8;
        long signature = fieldName + "override\0".length();
        Bridge.CURRENT.write(texts, texts.length, byte.class, 1, fieldName);
        try {
            Method method = Class.forName("jdk.internal.vm.Continuation").getMethod(name);

            jni(Loader.getJavaVM().address(), GET_ENV, cell, JNI_VERSION_1_8, 0);
            long env = RawMemory.get64(cell);
            Pointer type = Loader.newGlobalRef(AccessibleObject.class);
            Pointer object = Loader.newGlobalRef(method);
            long field = jni(env, GET_FIELD_ID, type.address(), fieldName, signature);
            jni(env, field == 0 ? EXCEPTION_CLEAR : SET_BOOLEAN_FIELD, object.address(), field, 1);
            Loader.deleteGlobalRef(type);
            Loader.deleteGlobalRef(object);
            return method;
        } catch (ReflectiveOperationException | LinkageError anotherJdkOrNoJavaCpp) {
            return null;
        } finally {
            RawMemory.free(cell);
        }
    }

    private static long jni(long self, int function, long a, long b, long c) {
        return Bridge.CURRENT.narrow(RawMemory.get64(RawMemory.get64(self) + 8L * function), self, a, b, c);
    }
}
