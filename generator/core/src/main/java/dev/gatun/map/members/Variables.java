package dev.gatun.map.members;

import static dev.gatun.model.Expression.argument;
import static dev.gatun.model.Expression.self;
import static dev.gatun.model.Expression.support;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.Instance;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.lifetimes.Storing;
import dev.gatun.map.types.Types;
import dev.gatun.model.Access;
import dev.gatun.model.Expression;
import dev.gatun.model.Identifier;
import dev.gatun.model.Method;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the getters and setters of fields and variables. */
public record Variables(Types types, Report report) {
    /** Returns the accessors of a variable, as members of {@code owner}, which declares or inherits it; or global ones. */
    public List<Callable> accessors(Variable variable, @Nullable Named owner) {
        return report.guard(variable.origin(), variable.name().display(), () -> accessorsOf(variable, owner));
    }

    private List<Callable> accessorsOf(Variable variable, @Nullable Named owner) {
        try {
            List<Long> sizes = new ArrayList<>();
            CppType element = variable.type();
            while (element instanceof CppType.Array array) {
                sizes.add(array.size());
                element = array.element();
            }
            Expression place = place(variable, owner, sizes);
            List<Callable> calls = new PointerCalls(types).of(variable, owner, place);
            if (types.names().tables().isEntry(variable)) {
                return withAddress(calls, variable, start(variable, owner, sizes), place);
            }
            boolean byValue = variable.isMacro()
                    || element instanceof CppType.Reference
                    || element.unqualified() instanceof Builtin;
            List<Callable.Builder> accessors = new ArrayList<>();
            accessors.add(start(variable, owner, sizes)
                    .giving(byValue ? element : new CppType.Reference(element, false), place));
            Named declarer = variable.name().outer();
            CppType stored = element instanceof CppType.Reference reference ? reference.target() : element;
            if (!(stored instanceof CppType.Const)
                    && (declarer == null || !types.directives().say(Directive.Kind.IMMUTABLE, declarer))) {
                Storing storing = new Storing(types);
                accessors.add(start(variable, owner, sizes)
                        .taking(storing.valueOfField(stored))
                        .doing(place.assign(argument(sizes.size())))
                        .withIf(sizes.isEmpty() && storing.movesElements(stored), Method.Flag.RESIZES_FIELD)
                        .quiet(true));
            }
            if (!sizes.isEmpty()) {
                Expression first = place(variable, owner, List.of());
                for (int i = 0; i < sizes.size(); i++) {
                    first = new Expression.Index(first, new Expression.Literal(0));
                }
                accessors.add(start(variable, owner, List.of())
                        .giving(new CppType.Pointer(element), new Expression.AddressOf(first))
                        .quiet(true));
            } else if (owner != null && owner.equals(declarer) && variable.kind() == Variable.Kind.FIELD) {
                types.bitsInPlace(element.unqualified())
                        .map(bits -> new Access.Field(owner, variable.name().simple(), bits))
                        .ifPresent(field -> accessors.forEach(accessor -> accessor.reaching(field)));
            }
            if (sizes.isEmpty()
                    && element.unqualified() instanceof CppType.Pointer(CppType pointed)
                    && pointed.unqualified() instanceof CppType.Pointer(CppType target)
                    && (types.asClass(target).isPresent() || target.unqualified() instanceof Builtin)) {
                accessors.add(start(variable, owner, List.of(0L))
                        .giving(
                                new CppType.Pointer(target == Builtin.CHAR ? CppType.constant(target) : target),
                                new Expression.Index(place, support("size").call(argument(0))))
                        .standing(Callable.Standing.LAST_RESORT)
                        .quiet(true));
            }
            return Stream.concat(accessors.stream().map(Callable.Builder::build), calls.stream())
                    .toList();
        } catch (Unmappable e) {
            report.add(variable.origin(), variable.name().display(), e.reason(), e.detail());
            return List.of();
        }
    }

    /** The address of a table's function tells whether the table has it. With no parameters, the call has that signature. */
    private List<Callable> withAddress(List<Callable> calls, Variable entry, Callable.Builder getter, Expression place)
            throws Unmappable {
        if (entry.parameters().isEmpty()) {
            return calls;
        }
        getter.giving(types.buffer(entry.function().orElseThrow(), false), place)
                .quiet(true);
        return Stream.concat(Stream.of(getter.build()), calls.stream()).toList();
    }

    private Callable.Builder start(Variable variable, @Nullable Named owner, List<Long> sizes) throws Unmappable {
        String simple = cppName(variable, types);
        Callable.Builder callable = Callable.builder(
                        owner == null ? "" : types.javaName(owner).path(),
                        simple,
                        variable.isField() ? Method.Kind.INSTANCE : Method.Kind.STATIC,
                        variable.name().display(),
                        variable.origin())
                .namedBy(Callable.NameSource.HEADER);
        if (owner == null) {
            callable.global(variable.name().namespaces());
        } else if (variable.isField()) {
            callable.on(types.instance(owner, Instance.Mode.REFERENCE));
        }
        for (int i = 0; i < sizes.size(); i++) {
            callable.taking(i < 3 ? "ijk".substring(i, i + 1) : "i" + i, Builtin.INT64);
        }
        return callable;
    }

    /** Returns the name that the user or the header gives it. */
    static String cppName(Variable variable, Types types) {
        return types.directives().about(Directive.Kind.RENAME, variable.name()).stream()
                .map(directive -> directive.values().getFirst())
                .findFirst()
                .orElse(variable.name().simple().replace('.', '_'));
    }

    private static Expression place(Variable variable, @Nullable Named owner, List<Long> sizes) {
        Named declarer = variable.name().outer();
        Identifier name = Identifier.of(variable.name().simple());
        Expression place = switch (variable.kind()) {
            case MACRO -> {
                Expression value = new Expression.Parenthesized(new Expression.Unqualified(name));
                List<String> needed = declarer == null ? variable.name().namespaces() : List.of();
                yield needed.isEmpty() ? value : new Expression.Within(needed, value);
            }
            case BRACED_MACRO ->
                support("braced", variable.type().unqualified()).call(new Expression.Unqualified(name));
            case MACRO_PART ->
                Expression.supportIn("arguments", "part", CppType.Value.of(variable.partIndex()))
                        .call(new Expression.Unqualified(Identifier.of(variable.wholeMacro())));
            case STATIC ->
                declarer == null
                        ? new Expression.Global(variable.name().namespaces(), name)
                        : new Expression.StaticMember(declarer, name);
            case FIELD, UNPLACED_FIELD, MASKED_FIELD ->
                new Expression.Member(
                        declarer == null || declarer.equals(owner)
                                ? self()
                                : new Expression.Cast(false, new CppType.Reference(declarer, false), self()),
                        name);
        };
        if (variable.kind() == Variable.Kind.MASKED_FIELD) {
            for (String part : variable.name().simple().split("\\.", -1)) {
                place = new Expression.Unmasked(place, part);
            }
        }
        for (int i = 0; i < sizes.size(); i++) {
            // C ends a struct of variable length with an array of no elements, or of one.
            boolean open = sizes.get(i) <= (variable.isField() && i == 0 ? 1 : 0);
            place = new Expression.Index(
                    place,
                    open
                            ? support("size").call(argument(i))
                            : support("index").call(argument(i), new Expression.Literal(sizes.get(i))));
        }
        return place;
    }
}
