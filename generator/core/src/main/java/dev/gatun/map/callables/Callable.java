package dev.gatun.map.callables;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Origin;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.model.Access;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Something in C++ that Java can call, before it has overloads or a settled name.
 *
 * @param name as the header or Gatun has it. The naming pass makes a Java name of it
 * @param receiverType the C++ type of the receiver, or the class that a constructor makes
 * @param defaults how many of the last inputs may be left out
 * @param quiet whether its failure is not worth reporting, because no one declared it
 * @param critical whether a preset says that it never blocks or calls back
 * @param namespaces the prefixes that its name may take in a clash
 *
 * @param fixedResult set where the result's type does not say how it crosses
 */
public record Callable(
        String owner,
        String name,
        NameSource nameSource,
        Method.Kind kind,
        String display,
        Origin origin,
        @Nullable Crossing receiver,
        @Nullable CppType receiverType,
        List<Input> inputs,
        int defaults,
        CppType result,
        @Nullable Crossing fixedResult,
        Access access,
        Set<Method.Flag> flags,
        Standing standing,
        boolean quiet,
        boolean critical,
        List<String> namespaces,
        @Nullable Function function,
        @Nullable Overriding overriding) {
    /** Who chose its name. */
    public enum NameSource {
        /** The name is legal in Java as it is, such as {@code add} for {@code operator+}. */
        GATUN,
        /** A header or a preset, so it may be a keyword or the name of an inherited method. */
        HEADER
    }

    /** How strong its claim to its name is. */
    public enum Standing {
        OWN,
        /** It is brought from a further base, and yields to what the Java superclass has. */
        FROM_BASE,
        /** It is bound only if nothing else has its signature. */
        LAST_RESORT
    }

    public static Builder builder(String owner, String name, Method.Kind kind, String display, Origin origin) {
        return new Builder(owner, name, kind, display, origin);
    }

    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Returns the first {@code arity} parameters. */
    public List<Function.Parameter> parameters(int arity) {
        return inputs.subList(0, arity).stream().map(Input::declared).toList();
    }

    public boolean is(Function.Trait trait) {
        return function != null && function.is(trait);
    }

    /** Callables are keys of large maps, and these parts nearly always tell them apart. */
    @Override
    public int hashCode() {
        return Objects.hash(owner, name, display);
    }

    /** Gathers the parts of a callable, most of which have a usual value. */
    public static final class Builder {
        private String owner;
        private String name;
        private Method.Kind kind;
        private final String display;
        private final Origin origin;
        private final List<Input> inputs = new ArrayList<>();
        private final Set<Method.Flag> flags = EnumSet.noneOf(Method.Flag.class);
        private @Nullable Crossing receiver;
        private int defaults;
        private CppType result = Builtin.VOID;
        private @Nullable Crossing fixedResult;
        private Access access = new Access.Restricted();
        private Standing standing = Standing.OWN;
        private boolean quiet;
        private boolean critical;
        private List<String> namespaces = List.of();
        private NameSource nameSource = NameSource.GATUN;
        private @Nullable CppType receiverType;
        private @Nullable Function function;
        private @Nullable Overriding overriding;

        private Builder(String owner, String name, Method.Kind kind, String display, Origin origin) {
            this.owner = owner;
            this.name = name;
            this.kind = kind;
            this.display = display;
            this.origin = origin;
            if (origin.deprecated()) {
                flags.add(Method.Flag.DEPRECATED);
            }
        }

        private Builder(Callable from) {
            this(from.owner, from.name, from.kind, from.display, from.origin);
            inputs.addAll(from.inputs);
            flags.addAll(from.flags);
            receiver = from.receiver;
            defaults = from.defaults;
            result = from.result;
            fixedResult = from.fixedResult;
            access = from.access;
            standing = from.standing;
            quiet = from.quiet;
            critical = from.critical;
            namespaces = from.namespaces;
            nameSource = from.nameSource;
            receiverType = from.receiverType;
            function = from.function;
            overriding = from.overriding;
        }

        public Builder on(Crossing object) {
            receiver = object;
            return this;
        }

        /** Makes a method of a base one of a derived class. */
        public Builder movedTo(Instance derived, CppType base) {
            if (access instanceof Access.Evaluate(Expression call)) {
                access = new Access.Evaluate(call.withReceiver(
                        new Expression.Cast(false, new CppType.Reference(base, false), Expression.self())));
            }
            owner = derived.javaType().path();
            return on(derived);
        }

        /** Makes a static method of a constructor. */
        public Builder asFactory(String factory) {
            name = factory;
            kind = Method.Kind.STATIC;
            return this;
        }

        public Builder named(String other) {
            name = other;
            return this;
        }

        public Builder namedBy(NameSource source) {
            nameSource = source;
            return this;
        }

        public Builder taking(String parameter, CppType type) {
            return taking(Input.of(parameter, type));
        }

        public Builder taking(Input input) {
            inputs.add(input);
            return this;
        }

        /** Changes each of the inputs so far. */
        public Builder eachInput(UnaryOperator<Input> change) {
            inputs.replaceAll(change);
            return this;
        }

        public List<Input> inputs() {
            return List.copyOf(inputs);
        }

        public Builder changeInput(int index, UnaryOperator<Input> change) {
            inputs.set(index, change.apply(inputs.get(index)));
            return this;
        }

        public boolean is(Method.Flag flag) {
            return flags.contains(flag);
        }

        public boolean anyInput(Predicate<Input> test) {
            return inputs.stream().anyMatch(test);
        }

        public @Nullable Crossing receiver() {
            return receiver;
        }

        public Builder returning(CppType type) {
            result = type;
            return this;
        }

        /** Changes what it evaluates, unless only an override may call it. */
        public Builder evaluating(UnaryOperator<Expression> change) {
            return access instanceof Access.Evaluate(Expression expression)
                    ? reaching(new Access.Evaluate(change.apply(expression)))
                    : this;
        }

        /** Returns whether Java takes over a pointer that the function returns. */
        public boolean ownsResult() {
            return fixedResult instanceof Instance object && object.mode() == Instance.Mode.OWNED;
        }

        public Builder without(Method.Flag... gone) {
            flags.removeAll(Set.of(gone));
            return this;
        }

        public Builder defaults(int count) {
            defaults = count;
            return this;
        }

        public Builder giving(CppType type, Expression expression) {
            result = type;
            return reaching(new Access.Evaluate(expression));
        }

        public Builder giving(Crossing crossing, Expression expression) {
            return resultAs(crossing).giving(Builtin.VOID, expression);
        }

        /** Makes it evaluate {@code expression} and return its receiver, if it has one. */
        public Builder doing(Expression expression) {
            return (receiver == null ? this : with(Method.Flag.RETURNS_THIS)).giving(Builtin.VOID, expression);
        }

        public Builder resultAs(Crossing crossing) {
            fixedResult = crossing;
            return this;
        }

        public Builder reaching(Access way) {
            access = way;
            return this;
        }

        public Builder with(Method.Flag flag) {
            flags.add(flag);
            return this;
        }

        public Builder withIf(boolean condition, Method.Flag flag) {
            return condition ? with(flag) : this;
        }

        public Builder standing(Standing claim) {
            standing = claim;
            return this;
        }

        public Builder quiet(boolean unreported) {
            quiet = unreported;
            return this;
        }

        public Builder critical(boolean declared) {
            critical = declared;
            return this;
        }

        /** Gives a member of the global class the prefixes for a clash. */
        public Builder global(List<String> prefixes) {
            namespaces = prefixes;
            return this;
        }

        /** Says which function it calls, and on what type. A free operator's first parameter can be the receiver. */
        public Builder declaredAs(Function declared, @Nullable CppType on) {
            function = declared;
            receiverType = on;
            return this;
        }

        public Builder overriding(@Nullable Overriding how) {
            overriding = how;
            return this;
        }

        public Callable build() {
            return new Callable(
                    owner,
                    name,
                    nameSource,
                    kind,
                    display,
                    origin,
                    receiver,
                    receiverType,
                    List.copyOf(inputs),
                    defaults,
                    result,
                    fixedResult,
                    access,
                    Set.copyOf(flags),
                    standing,
                    quiet,
                    critical,
                    namespaces,
                    function,
                    overriding);
        }
    }
}
