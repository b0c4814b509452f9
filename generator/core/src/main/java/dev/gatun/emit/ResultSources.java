package dev.gatun.emit;

import java.util.List;
import java.util.stream.Stream;

/**
 * The Java expressions for what the result of a call may point into.
 *
 * @param mutable those of the arguments that C++ did not take as const
 * @param frames the frame that outlasts the call, if there is one
 */
record ResultSources(boolean hasReceiver, List<String> arguments, List<String> mutable, List<String> frames) {
    static final ResultSources NONE = new ResultSources(false, List.of(), List.of(), List.of());

    String receiverOrNull() {
        return hasReceiver ? "this" : "null";
    }

    List<String> all() {
        return Stream.of(hasReceiver ? List.of("this") : List.<String>of(), arguments, frames)
                .flatMap(List::stream)
                .toList();
    }
}
