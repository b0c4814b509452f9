package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A function of libclang, called by its name less {@code clang_}. Its shape follows from the Java values: an {@code
 * int}, a {@code long} (pointers too), or a {@code long[]} with the words of a struct passed by value. So a struct is
 * plain Java data, and functions of one shape share a handle.
 */
final class Function {
    private static final Map<String, MethodHandle> HANDLES = new ConcurrentHashMap<>();
    private static final Map<String, MemorySegment> ADDRESSES = new ConcurrentHashMap<>();
    private static final ThreadLocal<SegmentAllocator> RESULT = ThreadLocal.withInitial(
            () -> SegmentAllocator.prefixAllocator(Arena.ofAuto().allocate(32, 8)));

    private Function() {}

    /** Also serves functions that return nothing. */
    static int integer(String name, Object... arguments) {
        return (int) call('i', name, arguments);
    }

    static boolean test(String name, Object... arguments) {
        return integer(name, arguments) != 0;
    }

    static long word(String name, Object... arguments) {
        return (long) call('l', name, arguments);
    }

    static double real(String name, Object... arguments) {
        return (double) call('d', name, arguments);
    }

    static long[] struct(int words, String name, Object... arguments) {
        return ((MemorySegment) call((char) ('0' + words), name, arguments)).toArray(JAVA_LONG);
    }

    /** Reads a {@code CXString}, and disposes of it. */
    static String string(String name, Object... arguments) {
        long[] string = struct(2, name, arguments);
        long chars = word("getCString", (Object) string);
        String text = chars == 0 ? "" : at(chars).getString(0);
        integer("disposeString", (Object) string);
        return text;
    }

    static MemorySegment at(long address) {
        return MemorySegment.ofAddress(address).reinterpret(Integer.MAX_VALUE);
    }

    static MemoryLayout layout(char kind) {
        return switch (kind) {
            case 'i' -> JAVA_INT;
            case 'l' -> JAVA_LONG;
            case 'd' -> JAVA_DOUBLE;
            default ->
                MemoryLayout.structLayout(
                        Collections.nCopies(kind - '0', JAVA_LONG).toArray(MemoryLayout[]::new));
        };
    }

    private static Object call(char result, String name, Object[] arguments) {
        int first = Character.isDigit(result) ? 2 : 1;
        Object[] values = new Object[first + arguments.length];
        values[first - 1] = RESULT.get();
        values[0] = ADDRESSES.computeIfAbsent(
                name, key -> Libclang.symbols().find("clang_" + key).orElseThrow());
        StringBuilder shape = new StringBuilder().append(result);
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof long[] struct) {
                shape.append(struct.length);
                values[first + i] = MemorySegment.ofArray(struct);
            } else {
                shape.append(arguments[i] instanceof Integer ? 'i' : 'l');
                values[first + i] = arguments[i];
            }
        }
        try {
            return (Object)
                    HANDLES.computeIfAbsent(shape.toString(), Function::link).invokeExact(values);
        } catch (Throwable e) {
            throw new IllegalStateException("Cannot call clang_" + name, e);
        }
    }

    private static MethodHandle link(String shape) {
        MemoryLayout[] parameters =
                shape.chars().skip(1).mapToObj(kind -> layout((char) kind)).toArray(MemoryLayout[]::new);
        MethodHandle handle =
                Linker.nativeLinker().downcallHandle(FunctionDescriptor.of(layout(shape.charAt(0)), parameters));
        return handle.asSpreader(Object[].class, handle.type().parameterCount())
                .asType(MethodType.methodType(Object.class, Object[].class));
    }
}
