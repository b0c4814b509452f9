package dev.gatun.map.names;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the plain enums that must have a type in Java. As an {@code int}, {@code Bottom} would take {@code margin(Bottom, 8)}
 * and {@code margin(2, 8)} to one function, where C++ has {@code margin(Edge, int)} and {@code margin(int, int)}.
 */
final class ContestedEnums {
    private final Declarations declarations;
    private final Map<CppType, Set<CppType>> sources = new HashMap<>();
    private final Set<Named> found = new HashSet<>();

    private ContestedEnums(Declarations declarations) {
        this.declarations = declarations;
    }

    static Set<Named> in(Declarations declarations) {
        ContestedEnums search = new ContestedEnums(declarations);
        declarations
                .functions()
                .filter(function -> function.isPublic() && !isOperatorOfJava(function))
                .collect(Collectors.groupingBy(function -> function.name().spelling() + function.undeduced()))
                .values()
                .forEach(search::examine);
        return search.found;
    }

    /** A program writes {@code a | b} with Java's own operator, which needs the numbers. */
    private static boolean isOperatorOfJava(Function function) {
        return !function.operatorSymbol().isEmpty()
                && function.kind() != Function.Kind.METHOD
                && function.parameterTypes().stream().allMatch(ContestedEnums::isScalar);
    }

    private static boolean isScalar(CppType type) {
        return type.bare() instanceof Builtin
                || (type.bare() instanceof Named named && named.kind() == Named.Kind.ENUM);
    }

    private void examine(List<Function> overloads) {
        for (Function function : overloads) {
            for (int i = 0; i < function.parameters().size(); i++) {
                int place = i;
                for (CppType source : sourcesOf(function.parameterTypes().get(i))) {
                    if (source instanceof Named type
                            && !found.contains(type)
                            && overloads.stream().anyMatch(other -> competes(function, other, place, type))) {
                        found.add(type);
                    }
                }
            }
        }
    }

    /** Returns whether an {@code int} at a place could be meant for either, and so {@code type} must not be one. */
    private boolean competes(Function function, Function other, int place, Named type) {
        int arity = Math.max(place + 1, Math.max(function.required(), other.required()));
        if (arity > Math.min(function.parameters().size(), other.parameters().size())) {
            return false;
        }
        List<CppType> own = function.parameterTypes();
        List<CppType> others = other.parameterTypes();
        // C++ prefers a number's overload to a class that the enum converts to, as Java will.
        boolean direct = own.get(place).bare().equals(type);
        return !own.get(place).bare().equals(others.get(place).bare())
                && sourcesOf(others.get(place)).stream()
                        .anyMatch(source -> !source.equals(type) && (direct || source instanceof Named))
                && IntStream.range(0, arity).allMatch(i -> i == place || mayTakeTheSame(own.get(i), others.get(i)));
    }

    private boolean mayTakeTheSame(CppType one, CppType other) {
        CppType first = target(one);
        CppType second = target(other);
        if (first.equals(second)
                || (!sourcesOf(one).isEmpty() && !sourcesOf(other).isEmpty())) {
            return true;
        }
        if (isScalar(one) && isScalar(other)) {
            return !isScoped(first) && !isScoped(second);
        }
        if (isScalar(one) || isScalar(other)) {
            CppType scalar = isScalar(one) ? first : second;
            return convertingTo(isScalar(one) ? second : first).anyMatch(scalar::equals);
        }
        return !declarations.classes().containsKey(first)
                || !declarations.classes().containsKey(second)
                || leadsTo(first, second)
                || leadsTo(second, first)
                || (convertingTo(first).findAny().isPresent()
                        && convertingTo(second).findAny().isPresent());
    }

    private boolean leadsTo(CppType from, CppType to) {
        CppClass read = declarations.classes().get(from);
        return from.equals(to)
                || convertingTo(to).anyMatch(from::equals)
                || (read != null && read.bases().stream().anyMatch(base -> leadsTo(base.type(), to)));
    }

    private static CppType target(CppType type) {
        return type.bare() instanceof CppType.Pointer(CppType target) ? target.unqualified() : type.bare();
    }

    private boolean isScoped(CppType type) {
        Enumeration read = declarations.enums().get(type);
        return read != null && read.scoped();
    }

    /** Returns what an {@code int} may stand for as the argument: plain enums, and {@code int} for any number. */
    private Set<CppType> sourcesOf(CppType parameter) {
        if (parameter instanceof CppType.Reference reference && reference.isMutable()) {
            return Set.of();
        }
        return sources.computeIfAbsent(
                parameter.bare(),
                type -> Stream.concat(Stream.of(type), convertingTo(type))
                        .flatMap(each -> switch (each) {
                            case Builtin number
                            when number.isArithmetic() && number != Builtin.BOOL -> Stream.of(Builtin.INT);
                            case Named named
                            when named.kind() == Named.Kind.ENUM && !isScoped(named) -> Stream.of(named);
                            default -> Stream.<CppType>empty();
                        })
                        .collect(Collectors.toSet()));
    }

    private Stream<CppType> convertingTo(CppType type) {
        return !(type instanceof Named named)
                ? Stream.empty()
                : StandardTypes.is(named, "optional")
                        ? Stream.of(named.arguments().getFirst().bare())
                        : ImplicitConstructors.sources(named, declarations)
                                .map(CppType::bare)
                                .filter(source -> !source.equals(type));
    }
}
