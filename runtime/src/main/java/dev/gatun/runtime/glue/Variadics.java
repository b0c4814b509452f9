package dev.gatun.runtime.glue;

import dev.gatun.runtime.Callback;
import dev.gatun.runtime.internal.access.Host;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.access.Segments;
import java.nio.Buffer;
import java.util.Map;
import java.util.Set;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * The arguments for a C function's {@code ...}. A thunk always passes {@value #WORDS} words and then {@value #REALS} doubles;
 * see {@code variadic.hpp}.
 */
public final class Variadics {
    private static final int WORDS = 24;
    private static final int REALS = 8;

    /** There a variadic double travels as a word does. Elsewhere doubles have registers of their own. */
    private static final boolean REALS_AS_WORDS = Host.ON_WINDOWS || Host.PLATFORM.equals("macosx-arm64");

    private static final Set<Class<?>> INTEGERS = Set.of(Long.class, Integer.class, Short.class, Byte.class);

    private static final Map<Class<?>, Element> ARRAYS = Map.of(
            byte[].class,
            Element.BYTE,
            short[].class,
            Element.SHORT,
            int[].class,
            Element.INT,
            long[].class,
            Element.LONG,
            float[].class,
            Element.FLOAT,
            double[].class,
            Element.DOUBLE);

    private Variadics() {}

    /** Takes how many doubles the fixed parameters leave registers for. */
    public static long pass(Frame frame, int mostReals, @Nullable Object @Nullable [] given) {
        // A lone null arrives in place of the array.
        @Nullable Object[] arguments = given == null ? new Object[1] : given;
        long[] words = new long[WORDS + REALS];
        int count = 0;
        int reals = 0;
        for (Object argument : arguments) {
            boolean real = !REALS_AS_WORDS && (argument instanceof Double || argument instanceof Float);
            if (real ? reals == mostReals : count == WORDS) {
                throw new IllegalArgumentException("A variadic call takes at most " + WORDS + " arguments, or "
                        + mostReals + " floating-point ones");
            }
            words[real ? WORDS + reals++ : count++] = toWord(frame, argument);
        }
        frame.after(() -> Jdk.keepReachable(arguments));
        return frame.words(words);
    }

    private static long toWord(Frame frame, @Nullable Object argument) {
        if (argument == null) {
            return 0;
        } else if (argument instanceof Double || argument instanceof Float) {
            return Double.doubleToRawLongBits(((Number) argument).doubleValue());
        } else if (INTEGERS.contains(argument.getClass())) {
            return ((Number) argument).longValue();
        } else if (argument instanceof Character character) {
            return character;
        } else if (argument instanceof Boolean flag) {
            return flag ? 1 : 0;
        } else if (argument instanceof String text) {
            return frame.cString(text);
        } else if (argument instanceof Pointer pointer) {
            return Pointers.of(pointer);
        } else if (Segments.isSegment(argument)) {
            return Segments.address(argument);
        } else if (argument instanceof Buffer buffer) {
            return Pointers.addressOfBuffer(buffer);
        } else if (argument instanceof Callback<?> callback) {
            return toWord(frame, callback.get());
        }
        Element element = ARRAYS.get(argument.getClass());
        return element == null ? ofGenerated(frame, argument) : frame.pointer(argument, element, true);
    }

    /** Generated enums and interfaces share no type, so only their members tell them. */
    @SuppressWarnings("unchecked")
    private static long ofGenerated(Frame frame, Object argument) {
        Class<?> type = argument.getClass();
        try {
            if (type.isEnum() || type.isRecord()) {
                return toWord(
                        frame,
                        type.isEnum()
                                ? type.getField("value").get(argument)
                                : type.getMethod("value").invoke(argument));
            }
            if (type.getField("$TYPE").get(null) instanceof FunctionPointerType<?> function) {
                return ((FunctionPointerType<Object>) function).pass(argument);
            }
        } catch (ReflectiveOperationException e) {
            throw refusal(type, e);
        }
        throw refusal(type, null);
    }

    private static IllegalArgumentException refusal(Class<?> type, @Nullable Exception cause) {
        return new IllegalArgumentException(
                "C cannot take a " + type.getName()
                        + " as a variadic argument. Pass a number, a string, an array of numbers, a pointer, an enum, or a lambda that is cast to a generated interface.",
                cause);
    }
}
