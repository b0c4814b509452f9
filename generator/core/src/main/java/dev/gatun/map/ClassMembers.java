package dev.gatun.map;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Function.Trait;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaTypes;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers what a class can call: its own members, those of further bases, its casts, and what Java may override. */
final class ClassMembers {
    private final Crossings crossings;
    private final Types types;
    private final Classes classes;
    private final Functions functions;
    private final Variables variables;
    private final Constants constants;
    private final Report report;

    private record Declared(Function function, Named by) {}

    ClassMembers(Crossings crossings, Functions functions, Constants constants, Report report) {
        this.crossings = crossings;
        this.types = crossings.types;
        this.classes = types.classes();
        this.functions = functions;
        this.variables = new Variables(types, report);
        this.constants = constants;
        this.report = report;
    }

    List<Callable> of(Named type) {
        CppClass read = classes.get(type);
        List<Callable> callables = new ArrayList<>();
        try {
            if (type.standard().isContainer()) {
                types.requireDestructible(type);
                return Containers.membersOf(type, crossings, functions);
            }
            Set<String> overridden = classes.isOverridable(type) ? addVirtuals(type, callables) : Set.of();
            addDeclared(type, type, overridden, new HashSet<>(), callables);
            addFurtherBases(type, overridden, callables);
            addCasts(type, callables);
            if (classes.isTrivial(type) && !types.directives().say(Directive.Kind.PURIFY, type)) {
                Callable array = made(type, "array", Method.Kind.STATIC).taking("size", Builtin.INT64);
                array.giving(Builtin.VOID, "gatun::new_array<" + type.spelling() + ">(@0)").fixedResult =
                        types.instance(type, Instance.Mode.ARRAY);
                callables.add(array);
            }
        } catch (Unmappable e) {
            report.add(read.origin(), "the members of " + type.display(), e.reason, e.detail);
        }
        return callables;
    }

    /** Adds the members of {@code declarer} whose names are not {@code hidden}, and then hides those. */
    private void addDeclared(
            Named type, Named declarer, Set<String> overridden, Set<String> hidden, List<Callable> into) {
        boolean own = type.equals(declarer);
        Declarations.Members members = types.declarations().membersOf(declarer);
        for (Function function : members.functions()) {
            boolean constructor = function.kind() == Function.Kind.CONSTRUCTOR;
            if (constructor
                    ? own
                    : function.isPublic()
                            && !overridden.contains(function.signature())
                            && !hidden.contains(function.name().simple())) {
                into.addAll(functions.member(function, type, declarer));
            }
        }
        if (own && classes.isOverridable(type)) {
            members.functions().stream()
                    .filter(function -> function.kind() == Function.Kind.METHOD
                            && function.is(Trait.PROTECTED)
                            && !function.is(Trait.VIRTUAL))
                    .forEach(function -> into.addAll(forSubclasses(function, type)));
        }
        for (Variable variable : members.variables()) {
            if (!hidden.contains(variable.name().simple()) && !constants.add(variable, classes.javaName(type))) {
                into.addAll(variables.accessors(variable, type));
            }
        }
    }

    /** Overrides may need a protected method, which a C++ subclass that only makes it public lets a thunk call. */
    private List<Callable> forSubclasses(Function function, Named type) {
        String opened = "[](" + type.spelling() + "* gatun_o) { struct gatun_sub : " + type.spelling() + " { using "
                + type.spelling() + "::" + function.name().simple()
                + "; }; return static_cast<gatun_sub*>(gatun_o); }(const_cast<" + type.spelling()
                + "*>(std::addressof(@this)))->" + function.callName();
        List<Callable> callables =
                functions.member(function, type, type).stream().limit(1).toList();
        callables.forEach(method -> method.with(Method.Flag.PROTECTED).access =
                arity -> new Access.Expression(opened + Access.Expression.arguments(arity)));
        return callables;
    }

    private void addFurtherBases(Named type, Set<String> overridden, List<Callable> into) throws Unmappable {
        List<Named> further = classes.furtherBases(type);
        for (Named base : further) {
            // A name is hidden by any class on the way down that declares it.
            Set<String> hidden = new HashSet<>();
            Stream.concat(
                            Stream.of(type),
                            further.stream()
                                    .filter(between ->
                                            classes.ancestors(between).contains(base)))
                    .map(types.declarations()::membersOf)
                    .forEach(members -> {
                        members.functions()
                                .forEach(function -> hidden.add(function.name().simple()));
                        members.variables()
                                .forEach(variable -> hidden.add(variable.name().simple()));
                    });
            hidden.add("operator=");
            List<Callable> brought = new ArrayList<>();
            addDeclared(type, base, overridden, hidden, brought);
            brought.forEach(callable -> callable.quietly().standing = Callable.Standing.FROM_BASE);
            into.addAll(brought);
        }
        for (Named base : further.isEmpty() ? further : classes.ancestors(type)) {
            Callable as = made(
                    type, "as" + JavaNames.camel(JavaTypes.simpleName(classes.javaName(base))), Method.Kind.INSTANCE);
            as.on(types.instance(type, Instance.Mode.REFERENCE)).giving(Builtin.VOID, "std::addressof(@this)");
            as.fixedResult = types.instance(base, Instance.Mode.ALIAS);
            into.add(as);
        }
    }

    /** One cast from the top of each chain of polymorphic Java classes serves the whole chain. */
    private void addCasts(Named type, List<Callable> into) throws Unmappable {
        for (Named base : classes.ancestors(type)) {
            if (isPolymorphic(base)
                    && classes.superclass(base).filter(this::isPolymorphic).isEmpty()) {
                Callable cast = made(type, "cast", Method.Kind.STATIC).taking("object", new CppType.Pointer(base));
                cast.giving(Builtin.VOID, "dynamic_cast<" + type.spelling() + "*>(@0)").fixedResult =
                        types.instance(type, Instance.Mode.ALIAS);
                into.add(cast);
            }
        }
    }

    private boolean isPolymorphic(Named type) {
        return classes.get(type).is(CppClass.Trait.POLYMORPHIC);
    }

    private Callable made(Named type, String name, Method.Kind kind) {
        Callable callable = new Callable(
                classes.javaName(type),
                name,
                kind,
                type.display(),
                classes.get(type).origin().withoutComment());
        callable.standing = Callable.Standing.LAST_RESORT;
        return callable.quietly();
    }

    /** Declares every virtual method again, so that {@code super} can bypass the peer. Returns their signatures. */
    private Set<String> addVirtuals(Named type, List<Callable> into) {
        Map<String, List<Declared>> virtuals = new LinkedHashMap<>();
        for (Named declarer :
                Stream.concat(Stream.of(type), classes.ancestors(type).stream()).toList()) {
            for (Function function : types.declarations().membersOf(declarer).functions()) {
                if (function.is(Trait.VIRTUAL)) {
                    virtuals.computeIfAbsent(function.signature(), key -> new ArrayList<>())
                            .add(new Declared(function, declarer));
                }
            }
        }
        virtuals.values().forEach(declarations -> into.addAll(virtual(type, declarations)));
        return virtuals.keySet();
    }

    private List<Callable> virtual(Named type, List<Declared> declarations) {
        Declared last = declarations.stream()
                .filter(one -> declarations.stream()
                        .noneMatch(other -> classes.ancestors(other.by()).contains(one.by())))
                .findFirst()
                .orElseThrow();
        Declared called = declarations.stream()
                .filter(one -> one.function().isPublic())
                .findFirst()
                .orElse(last);
        Function function = last.function();
        boolean overridable = function.is(Trait.PURE) || !function.is(Trait.PRIVATE);
        if (!overridable && !called.function().isPublic()) {
            return List.of();
        }
        List<Callable> callables = functions.member(called.function(), type, called.by());
        callables.forEach(callable -> callable.quiet |= !called.by().equals(type));
        if (callables.isEmpty() || !overridable) {
            return callables;
        }
        Callable method = callables.getFirst();
        if (!called.function().isPublic()) {
            method.with(Method.Flag.PROTECTED).access = arity -> new Access.Restricted();
        }
        if (function.is(Trait.NOEXCEPT)) {
            method.with(Method.Flag.NOEXCEPT);
        }
        try {
            Interfaces.requireReturnable(function.result(), crossings.result(function.result()));
            method.overriding = new Overriding(
                    function.name().simple(),
                    Interfaces.exact(function.result(), function.parameterTypes()),
                    function.qualifiers(),
                    function.is(Trait.PURE) ? "" : last.by().spelling());
        } catch (Unmappable e) {
            report.add(function.origin(), "overriding " + function.display(), e.reason, e.detail);
        }
        return method.overriding == null && !called.function().isPublic() ? List.of() : callables;
    }
}
