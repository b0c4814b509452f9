package dev.gatun.model;

import dev.gatun.cpp.Builtin;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How the standard sequences are reached quickly. Like {@link Shortcuts}, this is no part of the API. */
public final class Sequences {
    public static final String KEEP_ONLY = "$keepOnly";

    private Sequences() {}

    /** What Java does in a vector's own memory, where the shim finds that it may. */
    public sealed interface Direct {
        record Size() implements Direct {}

        record Address() implements Direct {}

        record Get(int bytes) implements Direct {}

        record Put(int bytes) implements Direct {}
    }

    public static Optional<Direct> direct(Method method) {
        return isOf(method, "vector") ? inPlace(method) : Optional.empty();
    }

    private static Optional<Direct> inPlace(Method method) {
        return switch (method.role()) {
            case SIZE -> Optional.of(new Direct.Size());
            case GET ->
                method.result() instanceof Instance element && element.mode() == Instance.Mode.REFERENCE
                        ? Optional.of(new Direct.Address())
                        : bytesOf(method.result()).map(Direct.Get::new);
            case PUT -> bytesOf(method.parameters().getLast().crossing()).map(Direct.Put::new);
            default -> Optional.empty();
        };
    }

    private static Optional<Integer> bytesOf(Crossing element) {
        return element instanceof Scalar number && number.primitive() != Primitive.BOOLEAN
                ? Optional.of(number.primitive().bits() / Byte.SIZE)
                : Optional.empty();
    }

    /**
     * Returns the second thunk of a sequence's {@code erase}, with which {@code asList()} sorts and filters in one pass.
     * It takes the indices of the elements that stay, in their new order, and how many those are.
     */
    public static Optional<Method> keepOnly(Method erase) {
        if (erase.role() != Role.ERASE || !isOf(erase, "vector", "deque", "list")) {
            return Optional.empty();
        }
        Buffer indices = new Buffer(Buffer.Form.ARRAY, Pointee.INT, Builtin.INT, true, false);
        return Optional.of(erase.named(KEEP_ONLY)
                .withRole(Role.NONE)
                .withParameters(List.of(
                        new Parameter("order", indices),
                        erase.parameters().getFirst().named("count")))
                .reaching(new Access.Evaluate(Expression.supportIn("sequences", "keep_only")
                        .call(Expression.self(), Expression.allArguments()))));
    }

    /** Returns whether a method only finds its way in the container's own memory, and so cannot block or call back. */
    public static boolean isLeaf(Method method) {
        return isOf(method, "deque", "array") && inPlace(method).isPresent();
    }

    private static boolean isOf(Method method, String... templates) {
        return method.role() != Role.NONE
                && method.receiver() instanceof Instance receiver
                && receiver.cppClass().spelling().endsWith(">")
                && Stream.of(templates)
                        .anyMatch(name -> receiver.cppClass().spelling().startsWith("::std::" + name + "<"));
    }
}
