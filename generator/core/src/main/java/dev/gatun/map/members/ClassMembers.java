package dev.gatun.map.members;

import static dev.gatun.model.Expression.allArguments;
import static dev.gatun.model.Expression.argument;
import static dev.gatun.model.Expression.self;
import static dev.gatun.model.Expression.support;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.Instance;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.Classes;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Types;
import dev.gatun.map.types.WrittenMembers;
import dev.gatun.model.Access;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers what a class can call: its own members, those of further bases, its casts, and what its mapping adds. */
public final class ClassMembers {
    private final Crossings crossings;
    private final Types types;
    private final Classes classes;
    private final Functions functions;
    private final Variables variables;
    private final Constants constants;
    private final Report report;
    private final DerivedMembers derived;

    public ClassMembers(Crossings crossings, Functions functions, Constants constants, Report report) {
        this.crossings = crossings;
        this.types = crossings.types();
        this.classes = types.classes();
        this.functions = functions;
        this.variables = new Variables(types, report);
        this.constants = constants;
        this.report = report;
        derived = new DerivedMembers(types, crossings.conversions());
    }

    public List<Callable> of(Named type) {
        List<Callable> callables = new ArrayList<>();
        Optional<ClassMapping> mapping = types.registry().ofClass(type);
        try {
            if (mapping.filter(ClassMapping::writesAllMembers).isPresent()) {
                types.requireDestructible(type);
            } else {
                addRead(type, callables);
            }
            if (mapping.isPresent()) {
                WrittenMembers written = new WrittenMembers(type, crossings);
                mapping.get().addMembers(type, written);
                callables.addAll(written.build());
            }
            callables.addAll(derived.of(type));
        } catch (Unmappable e) {
            report.add(classes.get(type).origin(), "the members of " + type.display(), e.reason(), e.detail());
        }
        return callables;
    }

    private void addRead(Named type, List<Callable> into) throws Unmappable {
        Set<String> overridden = classes.isOverridable(type)
                ? new VirtualMethods(crossings, functions, report).add(type, into)
                : Set.of();
        addDeclared(type, type, overridden, Set.of(), into);
        addFurtherBases(type, overridden, into);
        addCasts(type, into);
        if ((classes.isTrivial(type) || derived.isInArrays(type))
                && !types.directives().say(Directive.Kind.PURIFY, type)) {
            into.add(made(type, "array", Method.Kind.STATIC)
                    .taking("size", Builtin.INT64)
                    .giving(
                            types.instance(type, Instance.Mode.ARRAY),
                            support("new_array", type).call(allArguments()))
                    .build());
        }
    }

    /** Adds the members of {@code declarer} whose names are not {@code hidden}. */
    private void addDeclared(
            Named type, Named declarer, Set<String> overridden, Set<String> hidden, List<Callable> into) {
        boolean own = type.equals(declarer);
        Declarations.Members members = types.declarations().membersOf(declarer);
        for (Function function : members.functions()) {
            boolean constructor = function.kind() == Function.Kind.CONSTRUCTOR;
            if (types.registry()
                    .ofClass(declarer)
                    .filter(mapping -> mapping.replaces(function))
                    .isPresent()) {
                continue;
            }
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
                            && function.is(Function.Trait.PROTECTED)
                            && !function.is(Function.Trait.VIRTUAL))
                    .forEach(function -> forSubclasses(function, type).ifPresent(into::add));
        }
        for (Variable variable : members.variables()) {
            if (!hidden.contains(variable.name().simple())
                    && !constants.add(variable, classes.javaName(type).path())) {
                into.addAll(variables.accessors(variable, type));
            }
        }
    }

    /** Overrides may need a protected method that is not virtual. */
    private Optional<Callable> forSubclasses(Function function, Named type) {
        Expression call = new Expression.ProtectedMember(type, Functions.identifier(function)).call(allArguments());
        return functions.member(function, type, type).stream()
                .findFirst()
                .map(method -> method.toBuilder()
                        .with(Method.Flag.PROTECTED)
                        .reaching(new Access.Evaluate(call))
                        .build());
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
            addWritten(type, base, hidden, brought);
            brought.forEach(each -> into.add(each.toBuilder()
                    .quiet(true)
                    .standing(Callable.Standing.FROM_BASE)
                    .build()));
        }
        for (Named base : further.isEmpty() ? further : classes.ancestors(type)) {
            into.add(made(type, "as" + JavaNames.camel(classes.javaName(base).simpleName()), Method.Kind.INSTANCE)
                    .on(types.instance(type, Instance.Mode.REFERENCE))
                    .giving(
                            types.instance(base, Instance.Mode.ALIAS),
                            Expression.standard("addressof").call(self()))
                    .build());
        }
    }

    private void addWritten(Named type, Named base, Set<String> hidden, List<Callable> into) throws Unmappable {
        Optional<ClassMapping> mapping = types.registry().ofClass(base);
        if (mapping.isPresent()) {
            WrittenMembers written = new WrittenMembers(base, crossings);
            mapping.get().addMembers(base, written);
            Instance self = types.instance(type, Instance.Mode.REFERENCE);
            written.build().stream()
                    .filter(each -> each.kind() == Method.Kind.INSTANCE
                            && !hidden.contains(each.name())
                            && each.inputs().stream()
                                    .noneMatch(input -> input.type().bare().equals(base)))
                    .forEach(each -> into.add(each.toBuilder()
                            .without(Method.Flag.RESIZES_ELEMENT, Method.Flag.RESIZES_ENTRY, Method.Flag.SHRINKS)
                            .movedTo(self, base)
                            .build()));
        }
    }

    /** One cast from the top of each chain of polymorphic Java classes serves the whole chain. */
    private void addCasts(Named type, List<Callable> into) throws Unmappable {
        for (Named base : classes.ancestors(type)) {
            if (isPolymorphic(base)
                    && classes.superclass(base).filter(this::isPolymorphic).isEmpty()) {
                into.add(made(type, "cast", Method.Kind.STATIC)
                        .taking("object", new CppType.Pointer(base))
                        .giving(
                                types.instance(type, Instance.Mode.ALIAS),
                                new Expression.Cast(true, new CppType.Pointer(type), argument(0)))
                        .build());
            }
        }
    }

    private boolean isPolymorphic(Named type) {
        return classes.get(type).is(CppClass.Trait.POLYMORPHIC);
    }

    private Callable.Builder made(Named type, String name, Method.Kind kind) {
        Origin origin = classes.get(type).origin().withoutComment();
        return Callable.builder(classes.javaName(type).path(), name, kind, type.display(), origin)
                .standing(Callable.Standing.LAST_RESORT)
                .quiet(true);
    }
}
