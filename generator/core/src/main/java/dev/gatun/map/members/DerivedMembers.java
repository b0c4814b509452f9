package dev.gatun.map.members;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Instance;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.ClassConversions;
import dev.gatun.map.types.Classes;
import dev.gatun.map.types.Types;
import dev.gatun.model.ClassType;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The members that Gatun writes for a class from what its other members and its bases say: that it is a range, an exception
 * or a polymorphic subclass, that it converts to another, or that functions take arrays of it.
 */
final class DerivedMembers {
    private final Types types;
    private final Classes classes;
    private final ClassConversions conversions;
    private final Set<CppType> inArrays;

    DerivedMembers(Types types, ClassConversions conversions) {
        this.types = types;
        this.classes = types.classes();
        this.conversions = conversions;
        inArrays = types.declarations()
                .functions()
                .flatMap(function -> IntStream.range(0, function.parameters().size())
                        .filter(i -> function.looksLikeArray(i))
                        .mapToObj(i -> function.parameterTypes().get(i)))
                .flatMap(type ->
                        type instanceof CppType.Pointer(CppType element) ? Stream.of(element.unqualified()) : null)
                .collect(Collectors.toSet());
    }

    /** Returns whether some function takes an array of this class. */
    boolean isInArrays(Named type) {
        return inArrays.contains(type);
    }

    List<Callable> of(Named type) throws Unmappable {
        List<Callable.Builder> members = new ArrayList<>();
        addRange(type, members);
        for (Named target : conversions.targetsOf(type)) {
            Instance made = types.made(
                    target,
                    classes.get(target).is(CppClass.Trait.HOLDS_POINTERS) ? Dependency.REFERS : Dependency.NONE);
            Expression source = conversions.takesPointer(type, target)
                    ? Expression.standard("addressof").call(Expression.self())
                    : Expression.self();
            members.add(method(type, Convertible.methodFor(made.javaType()))
                    .giving(made, new Expression.New(target, made.globalNew(), List.of(source)))
                    .with(Method.Flag.CONVERTS));
        }
        if (type.name().isStandard()) {
            return build(members);
        }
        if (classes.get(type).bases().stream().anyMatch(each -> StandardTypes.isString(each.type()))) {
            addText(type, members);
        }
        Optional<CppClass.Base> base = classes.bases(type).stream().findFirst();
        if (classes.get(type).is(CppClass.Trait.IN_SCOPE)
                && base.isPresent()
                && !base.get().virtual()
                && classes.get(base.get().type()).is(CppClass.Trait.POLYMORPHIC)
                && classes.javaName(base.get().type()).isOwn()) {
            members.add(start(type, "$is", Method.Kind.STATIC)
                    .taking("object", new CppType.Pointer(base.get().type()))
                    .giving(Builtin.BOOL, Expression.support("is_at", type).call(Expression.argument(0)))
                    .with(Method.Flag.TESTS_CLASS));
        }
        members.addAll(new ExceptionMembers(types, this).of(type));
        return build(members);
    }

    private static List<Callable> build(List<Callable.Builder> members) {
        return members.stream().map(Callable.Builder::build).toList();
    }

    /** A string is a Java value, so a class that derives from one has no Java base to inherit these from. */
    private void addText(Named type, List<Callable.Builder> members) throws Unmappable {
        Expression text =
                new Expression.Cast(false, new CppType.Reference(StandardTypes.STRING, false), Expression.self());
        for (String name : List.of("assign", "append")) {
            members.add(method(type, name)
                    .taking("text", CppType.constReference(StandardTypes.STRING))
                    .doing(text.member(name).call(Expression.argument(0))));
        }
        members.add(method(type, "clear").doing(text.member("clear").call()));
        members.add(
                method(type, "empty").giving(Builtin.BOOL, text.member("empty").call()));
        members.add(
                method(type, "size").giving(Builtin.INT64, text.member("size").call()));
        for (String name : List.of("c_str", "toString")) {
            members.add(method(type, name).giving(CppType.constReference(StandardTypes.STRING), text));
        }
    }

    private void addRange(Named type, List<Callable.Builder> members) throws Unmappable {
        ClassType.Iteration iteration = classes.iteration(type);
        CppType element = types.declarations().ranges().get(type);
        if (element == null
                || (iteration != ClassType.Iteration.RANGE && iteration != ClassType.Iteration.RANGE_OF_PAIRS)) {
            return;
        }
        Expression current =
                Expression.supportIn("ranges", "current_of").call(Expression.self(), Expression.argument(0));
        members.add(method(type, "$open")
                .giving(
                        Builtin.INT64,
                        Expression.supportIn("ranges", "open_range").call(Expression.self())));
        members.add(method(type, "$advance")
                .taking("cursor", Builtin.INT64)
                .giving(
                        Builtin.BOOL,
                        Expression.supportIn("ranges", "advance_range")
                                .call(Expression.self(), Expression.argument(0))));
        if (iteration == ClassType.Iteration.RANGE) {
            members.add(reader(type, "$current", element, current));
        } else {
            List<CppType> parts = ((Named) element.bare()).arguments();
            members.add(reader(type, "$key", partOf(element, parts.getFirst()), current.member("first")));
            members.add(reader(type, "$value", partOf(element, parts.getLast()), current.member("second")));
        }
    }

    private static CppType partOf(CppType pair, CppType part) {
        return pair instanceof CppType.Reference reference && !(part instanceof CppType.Reference)
                ? new CppType.Reference(reference.isMutable() ? part : CppType.constant(part), false)
                : part;
    }

    /** An iterator may keep its element in itself, so Java gets a copy unless the loop could want to change the original. */
    private Callable.Builder reader(Named range, String name, CppType element, Expression value) throws Unmappable {
        Optional<Named> object =
                types.asClass(element.bare()).filter(types.declarations().classes()::containsKey);
        boolean mutable = element instanceof CppType.Reference reference && reference.isMutable();
        boolean copied = object.filter(each -> classes.isCopyable(each)
                        && classes.whyIndestructible(each).isEmpty()
                        && !classes.get(each).is(CppClass.Trait.POLYMORPHIC)
                        && (!mutable || isOnlyAPointer(each)))
                .isPresent();
        boolean pointsBack =
                object.filter(each -> !types.layout(each).places().isEmpty()).isPresent();
        return method(range, name)
                .taking("cursor", Builtin.INT64)
                .giving(copied ? element.bare() : element, value)
                .withIf(pointsBack, Method.Flag.RESULT_KEEPS_THIS);
    }

    private boolean isOnlyAPointer(Named type) {
        return types.layout(type).handle()
                || (types.isPointerValue(type)
                        && types.declarations().membersOf(type).variables().stream()
                                .noneMatch(Variable::isField));
    }

    Callable.Builder method(Named type, String name) throws Unmappable {
        return start(type, name, Method.Kind.INSTANCE).on(types.instance(type, Instance.Mode.REFERENCE));
    }

    Callable.Builder start(Named type, String name, Method.Kind kind) {
        return Callable.builder(
                        classes.javaName(type).path(),
                        name,
                        kind,
                        type.display() + "::" + name,
                        classes.get(type).origin().withoutComment())
                .standing(Callable.Standing.LAST_RESORT)
                .quiet(true);
    }
}
