package dev.gatun.map.overloads;

import dev.gatun.cpp.Builtin;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists the arguments that some signatures take, or would in C++, as far as C++ could tell them apart.
 *
 * @param forms those that the C++ functions have at each position
 * @param mayAgree whether a position where all have one form can be passed over
 */
record PossibleCalls(JavaArguments java, List<List<JavaType>> signatures, List<Set<Crossing>> forms, boolean mayAgree) {
    /** Past this, the later parameters of a method are tried only with their own types. */
    private static final int MOST_CALLS = 2_000;

    private record Sorted(List<JavaType> call, int narrowness, String text) {}

    /** Returns them from the widest. */
    List<List<JavaType>> all() {
        List<Set<JavaType>> kinds =
                IntStream.range(0, forms.size()).mapToObj(this::kindsAt).toList();
        Set<List<JavaType>> calls = new HashSet<>();
        for (List<JavaType> signature : signatures) {
            List<List<JavaType>> some = List.of(List.of());
            for (int i = 0; i < signature.size(); i++) {
                JavaType own = signature.get(i);
                List<JavaType> narrower = Stream.<Stream<? extends JavaType>>of(
                                Stream.of(own),
                                kinds.get(i).stream().filter(kind -> java.takes(own, kind)),
                                java.straysOf(own))
                        .<JavaType>flatMap(each -> each)
                        .distinct()
                        .toList();
                List<JavaType> next = some.size() * narrower.size() > MOST_CALLS ? List.of(own) : narrower;
                some = some.stream()
                        .flatMap(start -> next.stream()
                                .map(kind -> Stream.concat(start.stream(), Stream.of(kind))
                                        .toList()))
                        .toList();
            }
            calls.addAll(some);
        }
        return calls.stream()
                .map(call -> new Sorted(
                        call,
                        -call.stream().mapToInt(java::width).sum(),
                        call.stream().map(JavaType::display).collect(Collectors.joining(","))))
                .sorted(Comparator.comparingInt(Sorted::narrowness).thenComparing(Sorted::text))
                .map(Sorted::call)
                .toList();
    }

    /** Returns the types of argument that are worth trying at a position. None is, if all the functions agree there. */
    private Set<JavaType> kindsAt(int index) {

        Set<JavaType> declared = Stream.concat(
                        forms.get(index).stream().map(form -> form.javaType().erased()),
                        signatures.stream().map(each -> each.get(index)))
                .collect(Collectors.toSet());
        if (declared.size() == 1 && forms.get(index).size() == 1 && mayAgree) {
            return Set.of();
        }
        Set<JavaType> kinds = new HashSet<>(declared);
        declared.stream().flatMap(java::straysOf).forEach(kinds::add);
        kinds.addAll(Set.of(Primitive.INT, Primitive.LONG));
        if (declared.contains(JavaArguments.OBJECT)) {
            kinds.addAll(java.numberLike());
        }
        // An int may be meant as an unsigned, but what is narrower is promoted to the signed one.
        if (forms.get(index).stream()
                .anyMatch(form -> form instanceof Scalar number && number.cppType() == Builtin.UNSIGNED_INT)) {
            kinds.add(Primitive.SHORT);
        }
        if (declared.contains(Primitive.SHORT)) {
            kinds.add(Primitive.BYTE);
        }
        if (declared.contains(Primitive.DOUBLE)) {
            kinds.add(Primitive.FLOAT);
        }
        return kinds;
    }
}
