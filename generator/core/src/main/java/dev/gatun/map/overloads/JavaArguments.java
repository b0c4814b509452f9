package dev.gatun.map.overloads;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Primitive;
import dev.gatun.map.types.Classes;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Interfaces;
import dev.gatun.map.types.Types;
import dev.gatun.model.FunctionType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The types of argument that a Java program can pass, and the overload that javac chooses for them. */
final class JavaArguments {
    static final ClassName OBJECT = ClassName.lang("Object");

    private final Classes classes;
    private final Interfaces interfaces;
    private final Map<JavaType, Enumeration> plainEnums = new HashMap<>();

    /** For each class that converts to one number implicitly, the type of that. */
    private final Map<JavaType, Builtin> numbers = new HashMap<>();

    private final Map<JavaType, Named> cppClasses = new HashMap<>();
    private final Map<JavaType, Set<JavaType>> supertypes = new HashMap<>();
    private final Map<JavaType, Set<JavaType>> subtypes = new HashMap<>();

    /** For each class, those that derive from it in C++ and first lose it as a supertype in Java. */
    private final Map<Named, List<Named>> strays = new HashMap<>();

    JavaArguments(Crossings crossings) {
        Types types = crossings.types();
        classes = types.classes();
        interfaces = crossings.interfaces();
        types.declarations().enums().values().stream()
                .filter(read -> !read.scoped())
                .forEach(read -> types.names().of(read.type()).ifPresent(name -> plainEnums.put(name, read)));
        for (Named type : types.declarations().classes().keySet()) {
            cppClasses.putIfAbsent(classes.javaName(type), type);
            Set<JavaType> above = new HashSet<>(Set.of(ClassName.POINTER));
            classes.lineage(type).forEach(each -> {
                above.add(classes.javaName(each));
                Stream.concat(Stream.of(each), crossings.conversions().targetsOf(each).stream())
                        .forEach(target -> above.add(Convertible.interfaceFor(classes.javaName(target))));
            });
            supertypes.put(classes.javaName(type), above);
            above.forEach(
                    each -> subtypes.computeIfAbsent(each, _ -> new HashSet<>()).add(classes.javaName(type)));
            List<Builtin> made = types.declarations().membersOf(type).functions().stream()
                    .filter(each -> each.kind() == Function.Kind.CONVERSION
                            && each.isPublic()
                            && !each.is(Function.Trait.EXPLICIT))
                    .flatMap(each -> each.result().bare() instanceof Builtin number && number.isArithmetic()
                            ? Stream.of(number)
                            : null)
                    .distinct()
                    .toList();
            if (made.size() == 1) {
                numbers.put(classes.javaName(type), made.getFirst());
            }
            classes.furtherBases(type)
                    .forEach(base ->
                            strays.computeIfAbsent(base, _ -> new ArrayList<>()).add(type));
        }
    }

    Optional<Named> cppClassOf(JavaType type) {
        return Optional.ofNullable(cppClasses.get(type));
    }

    Optional<Enumeration> plainEnumOf(JavaType type) {
        return Optional.ofNullable(plainEnums.get(type));
    }

    Optional<Builtin> numberOf(JavaType type) {
        return Optional.ofNullable(numbers.get(type));
    }

    /** Returns the widest types that C++ takes for a number. */
    List<JavaType> numberLike() {
        return Stream.of(
                        Set.of(Primitive.BOOLEAN, Primitive.FLOAT, Primitive.DOUBLE),
                        plainEnums.keySet(),
                        numbers.keySet())
                .<JavaType>flatMap(Set::stream)
                .toList();
    }

    /** Returns the classes that C++ takes for a class, and that Java does not. */
    Stream<ClassName> straysOf(JavaType type) {
        return cppClassOf(type).stream()
                .flatMap(base -> strays.getOrDefault(base, List.of()).stream())
                .map(classes::javaName);
    }

    /** Returns whether a parameter takes an argument: with no boxing, unless it takes anything. */
    boolean takes(JavaType parameter, JavaType argument) {
        if (parameter.equals(OBJECT)) {
            return true;
        }
        if (argument instanceof Primitive given) {
            return parameter instanceof Primitive wanted && given.widensTo(wanted);
        }
        return parameter.equals(argument)
                || supertypes.getOrDefault(argument, Set.of()).contains(parameter)
                || (parameter.equals(ClassName.POINTER)
                        && argument instanceof ClassName typed
                        && typed.javaPackage().equals(ClassName.POINTER.javaPackage()));
    }

    boolean takes(List<JavaType> parameters, List<JavaType> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            if (!takes(parameters.get(i), arguments.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether some argument other than a null or a lambda may suit both parameters. */
    boolean overlap(JavaType one, JavaType other) {
        if (one instanceof JavaType.ArrayOf(JavaType element) && other instanceof JavaType.ArrayOf(JavaType second)) {
            return (element instanceof Primitive || second instanceof Primitive)
                    ? element.equals(second)
                    : overlap(element, second);
        }
        return takes(one, other)
                || takes(other, one)
                || (isNumber(one) && isNumber(other))
                || (isBuffer(one) && isBuffer(other))
                || !Collections.disjoint(subtypes.getOrDefault(one, Set.of()), subtypes.getOrDefault(other, Set.of()));
    }

    /** Returns whether a lambda suits two interfaces alike. Of twins that differ only in const, one extends the other instead. */
    boolean takeTheSameLambdas(Lambda one, Lambda other) {
        FunctionType first = interfaces.declared().get(one.javaType().path());
        FunctionType second = interfaces.declared().get(other.javaType().path());
        return first != null
                && second != null
                && first.call().parameterTypes().equals(second.call().parameterTypes())
                && first.call().returnType().equals(second.call().returnType())
                && !first.isMutableTwinOf(second)
                && !second.isMutableTwinOf(first);
    }

    private static boolean isNumber(JavaType type) {
        return Stream.of(Primitive.values()).anyMatch(number -> number.boxed().equals(type.boxed()));
    }

    private static boolean isBuffer(JavaType type) {
        return type instanceof ClassName name && name.javaPackage().equals("java.nio");
    }

    /** Returns the most specific of the signatures that take the arguments, unless the call is ambiguous. */
    Optional<List<JavaType>> choice(Collection<List<JavaType>> signatures, List<JavaType> arguments) {
        List<List<JavaType>> applicable =
                signatures.stream().filter(each -> takes(each, arguments)).toList();
        return applicable.stream()
                .filter(one -> applicable.stream().allMatch(other -> takes(other, one)))
                .findFirst();
    }

    /** Returns a number that is smaller for a type than for any that it can be passed as. */
    int width(JavaType type) {
        return type instanceof Primitive number
                ? (int) Stream.of(Primitive.values())
                                .filter(other -> other.widensTo(number))
                                .count()
                        - 1
                : -supertypes.getOrDefault(type, Set.of()).size();
    }
}
