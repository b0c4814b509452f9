package dev.gatun.map.overloads;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.Function;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Wrapper;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.overloads.CppChoice.Detour;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Java methods of one class that share a name and an arity, beside the C++ functions that have that name. */
final class OverloadSet {

    /** For how many lists of numbers and objects overloads may be added, where a call would only fail to compile. */
    private static final int MOST_OPTIONAL = 8;

    /** Up to this many constructors from numbers, each argument of a mixed call gets the very one that C++ picks. */
    private static final int MOST_TOLD_APART = 3;

    /** What a Java method calls, unless another preset generated it. */
    private record Target(@Nullable Callable callable, List<Crossing> forms, boolean steers) {}

    /** A final method of {@code Object}. */
    private static final Target NOT_CPP = new Target(null, List.of(), false);

    private final JavaArguments java;
    private final CppChoice cpp;
    private final Map<List<JavaType>, Target> targets = new HashMap<>();

    /** What takes a call that none of those does: a hidden method of a base, or {@code equals(Object)}. */
    private final List<List<JavaType>> lastResorts;

    OverloadSet(
            JavaArguments java,
            CppChoice cpp,
            List<Signatures.Taken> methods,
            List<List<JavaType>> fixed,
            List<List<JavaType>> lastResorts) {
        this.lastResorts = lastResorts;
        this.java = java;
        this.cpp = cpp;
        for (Signatures.Taken taken : methods) {
            Method method = taken.method();
            List<Crossing> forms =
                    method.parameters().stream().map(Parameter::crossing).toList();
            targets.put(
                    method.parameterTypes(),
                    new Target(
                            taken.candidate() == null ? null : taken.candidate().callable(),
                            forms,
                            method.is(Method.Flag.STEERS)));
        }
        // Nothing can take the place of Object's wait(long), but a narrower overload can take a call from it.
        fixed.forEach(signature -> targets.putIfAbsent(signature, NOT_CPP));
    }

    /** Returns the overloads to add, from the widest. Each takes over the narrower calls, which are then looked at again. */
    List<Detour> detours(Predicate<List<JavaType>> worthTrying) {
        List<Detour> found = new ArrayList<>();
        Set<List<JavaType>> served = targets.entrySet().stream()
                .filter(each -> each.getValue().steers())
                .map(each -> withoutMemory(each.getKey()))
                .collect(Collectors.toCollection(HashSet::new));
        List<List<JavaType>> signatures =
                Stream.concat(targets.keySet().stream(), lastResorts.stream()).toList();
        for (List<JavaType> arguments :
                new PossibleCalls(java, signatures, cpp.forms(), !targets.containsValue(NOT_CPP)).all()) {
            Optional<List<JavaType>> inJava = java.choice(targets.keySet(), arguments);
            Optional<Target> target = inJava.map(targets::get);
            Optional<Detour> inCpp = cpp.of(arguments, target.map(Target::callable), target.map(Target::forms));
            if (inCpp.isEmpty()) {
                continue;
            }
            boolean needed = inJava.isPresent()
                    ? goesAstray(inJava.get(), inCpp.get())
                    : served.size() < MOST_OPTIONAL
                            || served.contains(withoutMemory(arguments))
                            || lastResorts.stream().anyMatch(each -> java.takes(each, arguments));
            if (needed && worthTrying.test(arguments)) {
                served.add(withoutMemory(arguments));
                Detour detour = inCpp.get();
                found.add(detour);
                targets.put(
                        detour.forms().stream()
                                .map(form -> form.javaType().erased())
                                .toList(),
                        new Target(detour.callable(), detour.forms(), true));
            }
        }
        return found;
    }

    /** A class that gets an overload beside an array must get one beside a pointer too, and must not pay for each. */
    private static List<JavaType> withoutMemory(List<JavaType> arguments) {
        return arguments.stream()
                .map(type -> type instanceof Primitive || (type instanceof ClassName name && name.isOwn())
                        ? type
                        : JavaArguments.OBJECT)
                .toList();
    }

    private boolean goesAstray(List<JavaType> chosen, Detour inCpp) {
        Target target = Objects.requireNonNull(targets.get(chosen));
        if (target.equals(NOT_CPP)) {
            return !chosen.equals(inCpp.arguments());
        }
        // A function can have lost its own signature to a worse one only by a pin, which programs rely on.
        if (target.callable() == null
                || chosen.equals(inCpp.rival().plainest())
                || (chosen.equals(inCpp.arguments()) && takesItsOwnTypes(target, inCpp))) {
            return false;
        }
        Callable wanted = inCpp.callable();
        if (!isSameFunction(target.callable(), wanted)) {
            return true;
        }
        // One function may still get another object: Scalar(1.0) where C++ makes Scalar(1).
        return IntStream.range(0, chosen.size())
                .anyMatch(i -> CppRanking.converts(target.forms().get(i))
                        && makesAnother(target.forms().get(i), inCpp, i));
    }

    /** A Java type stands for several of C++, as {@code int} does for {@code unsigned}, so any of those may be meant. */
    private static boolean takesItsOwnTypes(Target target, Detour inCpp) {
        return IntStream.range(0, target.forms().size())
                .noneMatch(i -> CppRanking.converts(target.forms().get(i))
                        || (CppRanking.standsIn(target.forms().get(i))
                                && isCloser(inCpp.forms().get(i))));
    }

    /** Where a class has many constructors from numbers, every mix would be too many. Only an integer must then stay one. */
    private static boolean makesAnother(Crossing form, Detour inCpp, int index) {
        Crossing wanted = inCpp.forms().get(index);
        long constructors = inCpp.rival().forms().get(index).stream()
                .flatMap(each -> CppRanking.numberIn(each).stream())
                .count();
        return constructors <= MOST_TOLD_APART
                ? !CppRanking.numberIn(form)
                        .map(Scalar::cppType)
                        .equals(CppRanking.numberIn(wanted).map(Scalar::cppType))
                : isReal(form) != isReal(wanted);
    }

    /** Twins that differ in const count as one, and so do a virtual method and its overrides. */
    private static boolean isSameFunction(Callable one, Callable other) {
        return one.equals(other)
                || (one.function() != null
                        && other.function() != null
                        && SignatureClashes.identity(one).equals(SignatureClashes.identity(other))
                        && (one.owner().equals(other.owner()) || one.is(Function.Trait.VIRTUAL)));
    }

    private static boolean isReal(Crossing form) {
        return CppRanking.numberIn(form)
                .filter(number -> number.cppType() instanceof Builtin type && !type.isInteger() && type != Builtin.BOOL)
                .isPresent();
    }

    private static boolean isCloser(Crossing form) {
        return !CppRanking.standsIn(form)
                && (Wrapper.strip(form) instanceof Elements || Wrapper.strip(form) instanceof Text);
    }
}
