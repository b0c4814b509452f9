package dev.gatun.model;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.Wrapper;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The calls that can be made more cheaply, because of what their bodies are in the headers as they stand. They are no
 * part of the API: only the shim's table knows them, and the Java is the same with them or without.
 */
public record Shortcuts(Map<Target, Shortcut> byTarget) {
    public static final Shortcuts NONE = new Shortcuts(Map.of());

    public sealed interface Shortcut {}

    /**
     * The function cannot block or call back, so the thread need not leave the JVM's state for it.
     *
     * @param declared whether a preset says so, which also lets it have Java's arrays in place
     */
    public record Critical(boolean declared) implements Shortcut {}

    /** The method only returns a field, which may be private. Java reads that, and makes no call. */
    public record Getter(Access.Field field) implements Shortcut {}

    /** A Java method with the C++ function behind it. */
    public record Target(String key, String cppName) {
        public static Target of(Method method) {
            return new Target(method.key(), method.cppName());
        }
    }

    public Optional<Shortcut> of(Method method) {
        return byTarget.isEmpty() ? Optional.empty() : Optional.ofNullable(byTarget.get(Target.of(method)));
    }

    /** Returns whether C++ could use the Java array of a parameter itself, in place of a copy. */
    public static boolean canLend(Parameter parameter) {
        Crossing crossing = Wrapper.strip(parameter.crossing());
        // Only a function that is declared critical gets it, and that outweighs a mere guess that it is kept.
        boolean kept = parameter.isAny(Parameter.Effect.LASTING, Parameter.Effect.RECENT)
                || (parameter.is(Parameter.Effect.LATEST) && !parameter.is(Parameter.Effect.MAY_ADD));
        return !kept
                && ((crossing instanceof Buffer buffer && buffer.form() == Buffer.Form.ARRAY)
                        || (crossing instanceof Elements array && array.packed() != null));
    }

    /** Returns whether a method has such a parameter, and one thunk to give it to. */
    public static boolean canLend(Method method) {
        return method.parameters().stream().anyMatch(Shortcuts::canLend) && !method.hasTwoThunks();
    }

    /** Returns the width of the result, if a method looks like a getter and so its Java is prepared to read a field. */
    public static OptionalInt getterBits(Method method) {
        boolean plainCall = method.receiver() instanceof Instance
                && method.parameters().isEmpty()
                && Sequences.direct(method).isEmpty()
                && method.overriding() == null
                && method.access() instanceof Access.Evaluate(Expression.Call call)
                && call.callee() instanceof Expression.Member member
                && member.object() instanceof Expression.Receiver;
        return switch (method.result()) {
            case Scalar scalar
            when plainCall -> OptionalInt.of(scalar.primitive().bits());
            case EnumValue value
            when plainCall -> OptionalInt.of(value.primitive().bits());
            default -> OptionalInt.empty();
        };
    }
}
