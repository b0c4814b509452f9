package dev.gatun.tests.differential;

import dev.gatun.tests.differential.OverloadSet.Kind;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Calls from C++ into Java. A driver calls every virtual method of a set. For each Java method that can be overridden, it
 * gets a subclass whose override only calls {@code super}. The override must run, and the driver must see no difference.
 */
final class Overrides {
    private Overrides() {}

    /** Returns the C++ of the set's driver, or nothing if Java does not override the set. */
    static String driver(OverloadSet set) {
        if (set.kind() != Kind.OVERRIDDEN) {
            return "";
        }
        return """
                inline void drive_%s(%s& object, bool binary) {
                    using namespace report::given;
                    const char* text = binary ? "\\xff\\x01z" : "plain";
                    int total = 30;
                    double depth = 40.5;
                %s%s    report::called("left") << total << depth;
                }
                """.formatted(
                        set.type(),
                        set.type(),
                        drive(set.base(), set.name(), set.inherited()),
                        drive(set.type(), set.name(), set.own()));
    }

    /** A pointer to the member picks the overload, whatever else would take its arguments. */
    private static String drive(String owner, String name, List<Overload> overloads) {
        StringBuilder lines = new StringBuilder();
        for (Overload overload : overloads) {
            String call = "(object.*static_cast<%s (%s::*)%s>(&%s::%s))(%s)"
                    .formatted(
                            overload.result(),
                            owner,
                            overload.signature(),
                            owner,
                            name,
                            overload.parameters().stream().map(Type::sample).collect(Collectors.joining(", ")));
            lines.append(
                    overload.result().equals("void")
                            ? "    " + call + ";\n"
                            : "    { auto result = " + call + "; report::called(\"gave\") << result; }\n");
        }
        return lines.toString();
    }

    static List<Call> calls(OverloadSet set, ClassLoader binding) throws ClassNotFoundException {
        if (set.kind() != Kind.OVERRIDDEN) {
            return List.of();
        }
        List<Call> calls = new ArrayList<>();
        Stream.of(Class.forName("demo." + set.type(), false, binding).getMethods())
                .filter(method -> method.getName().matches(set.name() + "(_\\w+)?") && !method.isSynthetic())
                .filter(method -> !Modifier.isFinal(method.getModifiers()))
                .sorted(Comparator.comparing(Method::toString))
                .forEach(method -> calls.add(call(set, override(method), takesOnlyBytes(method))));
        // A virtual method that Java has no way to override counts as a call that does not compile.
        while (calls.size() < (set.own().isEmpty() ? set.inherited() : set.own()).size()) {
            calls.add(call(set, "@Override public void missingOverload" + calls.size() + "() {}", false));
        }
        return calls;
    }

    private static Call call(OverloadSet set, String override, boolean binary) {
        String driver = "drive_" + set.type();
        return new Call(
                set,
                "%s(new %s() { %s }, %s); mustHaveEntered();".formatted(driver, set.type(), override, binary),
                List.of("%s(*new %s, %s)".formatted(driver, set.type(), binary)));
    }

    private static String override(Method method) {
        Class<?>[] types = method.getParameterTypes();
        List<String> names =
                IntStream.range(0, types.length).mapToObj(i -> "p" + i).toList();
        return "@Override public %s %s(%s) { enter(); %ssuper.%s(%s); }"
                .formatted(
                        method.getReturnType().getCanonicalName(),
                        method.getName(),
                        IntStream.range(0, types.length)
                                .mapToObj(i -> types[i].getCanonicalName() + " " + names.get(i))
                                .collect(Collectors.joining(", ")),
                        method.getReturnType() == void.class ? "" : "return ",
                        method.getName(),
                        String.join(", ", names));
    }

    /** Such an override must get text that is not UTF-8 whole. */
    private static boolean takesOnlyBytes(Method method) {
        List<Class<?>> types = List.of(method.getParameterTypes());
        return types.contains(byte[].class) && !types.contains(String.class);
    }
}
