package dev.gatun.runtime.glue;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds which overload of each virtual method a Java subclass overrides. One method of C++ may be several in Java, such as
 * {@code write(String)} and {@code write(byte[])}. They are its forms, and the first has the number zero.
 */
public final class VirtualForms extends ClassValue<int[]> {
    private static final int NEVER_CALLED = -1;
    private static final int NOT_OVERRIDDEN = -1;

    /** These match {@code gatun::Overridden}, which asks about a method by calling its number plus the first. */
    private static final int QUESTION = 1 << 24;

    private static final long NO = 1;
    private static final long YES = 2;

    private record Form(int method, int number) {}

    private final Map<String, Form> bySignature = new HashMap<>();
    private final Class<?> generated;
    private final int methods;

    /** Starts the table of a class that has this many virtual methods. */
    public VirtualForms(Class<?> generated, int methods) {
        this.generated = generated;
        this.methods = methods;
    }

    /** Adds the forms of one method, each as {@code name(Type,Type)} with simple names. */
    public VirtualForms with(int method, String... signatures) {
        for (int i = 0; i < signatures.length; i++) {
            bySignature.put(signatures[i], new Form(method, i));
        }
        return this;
    }

    /** Adds overloads that C++ cannot call, and that are not final only because a generated subclass declares them too. */
    public VirtualForms without(String... signatures) {
        return with(NEVER_CALLED, signatures);
    }

    /** Returns the object, unless its class overrides one of those. */
    public <T extends NativeObject> T checked(T object) {
        get(object.getClass());
        return object;
    }

    /** Returns the form that C++ calls: the one that the lowest subclass overrides, or the first. */
    public int chosen(NativeObject object, int method) {
        return Math.max(0, get(object.getClass())[method]);
    }

    /** Tells C++ whether a method is overridden at all. */
    public long answer(NativeObject object, int question) {
        return get(object.getClass())[question - QUESTION] == NOT_OVERRIDDEN ? NO : YES;
    }

    @Override
    protected int[] computeValue(Class<?> type) {
        if (type == generated) {
            return IntStream.generate(() -> NOT_OVERRIDDEN).limit(methods).toArray();
        }
        Map<Integer, Integer> own = new HashMap<>();
        for (Method declared : type.getDeclaredMethods()) {
            String signature = Arrays.stream(declared.getParameterTypes())
                    .map(Class::getSimpleName)
                    .collect(Collectors.joining(",", declared.getName() + "(", ")"));
            Form form = bySignature.get(signature);
            if (form != null && form.method() == NEVER_CALLED) {
                throw new UnsupportedOperationException(
                        type.getName() + " overrides " + signature
                                + ", which C++ cannot call. Override an overload that has all the parameters, in their plain types.");
            } else if (form != null) {
                own.merge(form.method(), form.number(), Math::min);
            }
        }
        int[] chosen = get(type.getSuperclass()).clone();
        own.forEach((method, form) -> chosen[method] = form);
        return chosen;
    }
}
