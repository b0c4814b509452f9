package dev.gatun.crossing;

import java.util.ArrayList;
import java.util.List;

/**
 * The Java expressions for what the result of a call may point into.
 *
 * @param receiver {@code this} or {@code null}
 * @param mutable those of the arguments that C++ did not take as const
 * @param lasting whether the call's frame outlasts it
 */
public record Lenders(String receiver, List<String> arguments, List<String> mutable, boolean lasting) {
    public static final Lenders NONE = new Lenders("null", List.of(), List.of(), false);

    /** Returns the receiver, the arguments and a lasting frame. */
    public List<String> all() {
        List<String> all = new ArrayList<>();
        if (!receiver.equals("null")) {
            all.add(receiver);
        }
        all.addAll(arguments);
        if (lasting) {
            all.add(Crossing.FRAME);
        }
        return all;
    }

    /** Returns the text that passes {@code values} as the trailing varargs of a call. */
    public static String trailing(List<String> values) {
        return values.isEmpty() ? "" : ", " + String.join(", ", values);
    }
}
