package dev.gatun.map.overloads;

import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Wrapper;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.names.Inherited;
import dev.gatun.map.types.Classes;
import dev.gatun.model.InheritedMethod;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Makes a member hide those of its name in the base classes, as in C++. Left to itself, Java would let {@code Base.f(int)}
 * compete with {@code Derived.f(double)}, and would call {@code Derived.f()} through a {@code Base} though it is not virtual.
 * Only the names where that could change a call are {@linkplain Method.Flag#HIDDEN marked}.
 */
record Hiding(Classes classes, Inherited inherited, BiPredicate<JavaType, JavaType> isSubtype) {
    /** What a parameter takes, so coarsely that no argument suits two of these. */
    private enum Shape {
        SCALAR,
        POINTER,
        OTHER
    }

    /** The methods of a class that one call could choose from. */
    private record Member(Named owner, String name, List<Shape> shapes) {
        Member(Named owner, Method method) {
            this(owner, method.name(), shapesOf(method));
        }
    }

    /** Replaces candidates in {@code byOwner}. */
    void mark(List<Named> types, Map<String, List<Candidate>> byOwner) {
        Map<Member, List<Candidate>> overloads = new HashMap<>();
        for (Named type : types) {
            byOwner.getOrDefault(classes.javaName(type).path(), List.of()).stream()
                    .filter(each -> !each.method().isConstructor())
                    .forEach(each -> overloads
                            .computeIfAbsent(new Member(type, each.method()), _ -> new ArrayList<>())
                            .add(each));
        }
        Set<Member> hidden = new HashSet<>();
        overloads.forEach((member, own) -> {
            List<Member> above = above(member).toList();
            List<Candidate> others = above.stream()
                    .flatMap(each -> overloads.getOrDefault(each, List.of()).stream())
                    .toList();
            if (others.stream().anyMatch(other -> isInTheWay(other, own))
                    && others.stream().allMatch(Hiding::canBeHidden)
                    && above.stream().noneMatch(this::isInAnotherPreset)) {
                above.stream().filter(overloads::containsKey).forEach(hidden::add);
            }
        });
        for (Named type : hidden.isEmpty() ? List.<Named>of() : types) {
            byOwner.getOrDefault(classes.javaName(type).path(), new ArrayList<>())
                    .replaceAll(each -> {
                        Member member = new Member(type, each.method());
                        // One that yields is tried together with the hidden ones, and wins by the type of its varargs.
                        return hidden.contains(member)
                                        || (each.method().is(Method.Flag.YIELDS)
                                                && above(member).anyMatch(hidden::contains))
                                ? each.withMethod(each.method()
                                        .without(Method.Flag.YIELDS)
                                        .with(Method.Flag.HIDDEN))
                                : each;
                    });
        }
    }

    private Stream<Member> above(Member member) {
        return classes.lineage(member.owner()).skip(1).map(base -> new Member(base, member.name(), member.shapes()));
    }

    private boolean isInAnotherPreset(Member member) {
        ClassName owner = classes.javaName(member.owner());
        return !owner.isOwn()
                && inherited.methodsOf(owner).stream()
                        .anyMatch(method -> method.name().equals(member.name()));
    }

    /** A Java subclass must be able to override a virtual method by its plain signature. It cannot with fewer arguments. */
    private static boolean canBeHidden(Candidate candidate) {
        Method method = candidate.method();
        return (!candidate.callable().is(Function.Trait.VIRTUAL)
                        || method.parameters().size()
                                < candidate.callable().inputs().size())
                && !method.is(Method.Flag.VARARGS)
                && !losesToInherited(method)
                && !method.name().startsWith("$");
    }

    /** Returns whether Java might mix up an inherited method with the members of a class. */
    private boolean isInTheWay(Candidate base, List<Candidate> own) {
        Method method = base.method();
        List<Candidate> members = own.stream().filter(Hiding::isDeclaredMember).toList();
        boolean broughtAlong = members.stream().anyMatch(each -> isSameFunction(each, base));
        return isDeclaredMember(base)
                && members.stream().noneMatch(each -> hidesInJava(each.method(), method))
                && members.stream()
                        .anyMatch(each -> !isSameFunction(each, base)
                                && (!broughtAlong
                                        || each.method().parameterTypes().equals(method.parameterTypes())));
    }

    /** A free operator hides nothing, and nor does what Gatun writes or brings from a further base. */
    private static boolean isDeclaredMember(Candidate candidate) {
        Callable callable = candidate.callable();
        Function function = callable.function();
        return callable.standing() == Callable.Standing.OWN
                && (function == null
                        ? callable.nameSource() == Callable.NameSource.HEADER
                        : Set.of(Function.Kind.METHOD, Function.Kind.STATIC, Function.Kind.CONVERSION)
                                .contains(function.kind()));
    }

    private static boolean isSameFunction(Candidate one, Candidate other) {
        Function first = one.callable().function();
        Function second = other.callable().function();
        if (first == null || second == null) {
            return false;
        }
        // An override may have other defaults, which go by the type of the variable.
        return first.id().equals(second.id())
                || (second.is(Function.Trait.VIRTUAL)
                        && first.signature().equals(second.signature())
                        && defaults(first).equals(defaults(second)));
    }

    private static List<String> defaults(Function function) {
        return function.parameters().stream().map(Function.Parameter::byDefault).toList();
    }

    private boolean hidesInJava(Method method, Method base) {
        return method.kind() == Method.Kind.STATIC
                && base.kind() == Method.Kind.STATIC
                && method.parameterTypes().equals(base.parameterTypes())
                && isSubtype.test(method.returnType(), base.returnType());
    }

    /** Returns whether a method of {@code Pointer} or {@code Object} could take a call of this one, if Java tried it first. */
    static boolean losesToInherited(Method method) {
        List<Shape> own = shapesOf(method);
        return (method.name().equals("equals") && own.size() == 1)
                || InheritedMethod.ALL.stream()
                        .filter(each -> each.name().equals(method.name()))
                        .anyMatch(each -> each.parameters().stream()
                                .map(type -> type instanceof Primitive
                                        ? Shape.SCALAR
                                        : type.equals(ClassName.POINTER) ? Shape.POINTER : Shape.OTHER)
                                .toList()
                                .equals(own));
    }

    /** Returns whether two overloads are hidden together, if at all. */
    static boolean haveOneShape(Method one, Method other) {
        return shapesOf(one).equals(shapesOf(other));
    }

    private static List<Shape> shapesOf(Method method) {
        return method.parameters().stream()
                .map(each -> shapeOf(each.crossing()))
                .toList();
    }

    private static Shape shapeOf(Crossing form) {
        return switch (Wrapper.strip(form)) {
            case Instance _, SmartPointer _, Convertible _, FillIn _ -> Shape.POINTER;
            case Buffer memory -> memory.form() == Buffer.Form.POINTER ? Shape.POINTER : Shape.OTHER;
            case Maybe maybe -> shapeOf(maybe.value());
            case Crossing other -> other.isWord() ? Shape.SCALAR : Shape.OTHER;
        };
    }
}
