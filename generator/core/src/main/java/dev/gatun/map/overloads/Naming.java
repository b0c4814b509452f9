package dev.gatun.map.overloads;

import dev.gatun.cpp.Function;
import dev.gatun.crossing.JavaType;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.names.Pins;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The naming pass: gives each candidate the Java name that it asks for, and names its parameters. {@link Signatures} then
 * settles what several ask for.
 *
 * <p>A name that {@code Object} or {@code Pointer} has too takes a leading underscore, unless no call of theirs could mean
 * this method. So {@code close()} is {@code _close()}, and {@code close(int)} stays as it is.
 *
 * @param containers the Java names of the classes whose methods have {@linkplain Role roles}
 */
public record Naming(Pins pins, Set<String> containers) {
    /** One overload of a callable, whatever its result. The twins of a result, such as {@code x_bytes}, follow its name. */
    private record Overload(Callable callable, List<JavaType> parameters) {
        Overload(Candidate candidate) {
            this(candidate.callable(), candidate.method().parameterTypes());
        }
    }

    public List<Candidate> apply(List<Candidate> candidates) {
        Set<String> gatuns = candidates.stream()
                .filter(each -> each.callable().nameSource() == Callable.NameSource.GATUN
                        && JavaNames.isInherited(each.method().name()))
                .map(each -> each.method().key())
                .collect(Collectors.toSet());
        Set<Overload> plain = candidates.stream()
                .filter(each -> each.suffix().isEmpty() && keepsInheritedName(each, gatuns))
                .map(Overload::new)
                .collect(Collectors.toSet());
        return candidates.stream().map(each -> named(each, plain)).toList();
    }

    /**
     * Returns the name that a method takes as well, if it is free. {@code multiply()} says little of a unary {@code *}. And
     * without {@code equals(Foo)} beside {@code _equals(Foo)}, a call by the C++ name would reach {@code Object}'s.
     */
    static Optional<String> secondName(Candidate candidate) {
        Callable callable = candidate.callable();
        Method method = candidate.method();
        Function function = callable.function();
        if (JavaNames.isInherited(callable.name()) && !method.name().equals(callable.name())) {
            // A method that could have had the name alone lacks it only because of a pin.
            return Optional.of(callable.name())
                    .filter(name ->
                            function != null && candidate.suffix().isEmpty() && JavaNames.allowsBeside(name, method))
                    .filter(name -> !canKeep(candidate, name));
        }
        return function != null
                        && function.kind() == Function.Kind.METHOD
                        && function.operatorSymbol().equals("*")
                        && function.parameters().isEmpty()
                ? Optional.of("dereference" + candidate.suffix())
                : Optional.empty();
    }

    private Candidate named(Candidate candidate, Set<Overload> plain) {
        Method method = candidate.method();
        String given = candidate.callable().name();
        boolean asItIs = candidate.callable().nameSource() == Callable.NameSource.GATUN
                || (JavaNames.isInherited(given) && plain.contains(new Overload(candidate)));
        boolean hasRole = method.kind() == Method.Kind.INSTANCE
                && candidate.suffix().isEmpty()
                && containers.contains(method.owner());
        List<Parameter> parameters = method.parameters();
        List<String> names =
                JavaNames.parameters(parameters.stream().map(Parameter::name).toList());
        return candidate.withMethod(method.named(asItIs ? given : JavaNames.member(given))
                .withRole(hasRole ? Role.of(given, parameters.size()) : Role.NONE)
                .withParameters(IntStream.range(0, names.size())
                        .mapToObj(i -> parameters.get(i).named(names.get(i)))
                        .toList()));
    }

    private static boolean canKeep(Candidate candidate, String name) {
        Function function = candidate.callable().function();
        return candidate.method().owner().isEmpty()
                ? JavaNames.outsidePointer(name).equals(name)
                : function != null
                        && function.kind() == Function.Kind.METHOD
                        && function.name().simple().equals(name)
                        && JavaNames.allows(name, candidate.method());
    }

    /** An operator comes first where both want one signature, as {@code operator[]} and a method {@code put} may. */
    private boolean keepsInheritedName(Candidate candidate, Set<String> gatuns) {
        Method method = candidate.method();
        String name = method.name();
        if (!JavaNames.isInherited(name)) {
            return false;
        }
        return canKeep(candidate, name)
                && (pins.ofMethod(method, name).isPresent()
                        || (pins.ofMethod(method, JavaNames.member(name)).isEmpty() && !gatuns.contains(method.key())));
    }
}
