package dev.gatun.emit;

import dev.gatun.model.Addition;
import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Use;
import dev.gatun.model.EnumType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what the Java style has inferred of a library, for a reviewer to hold against its manual. */
public final class StyleReport {
    private final MergedApi api;
    private final HandleFunctions handles;
    private final Map<String, Set<String>> sections = new LinkedHashMap<>();

    /** The functions that a directive checks, by what their success is. */
    private final Map<String, Set<String>> checked = new TreeMap<>();

    private StyleReport(MergedApi api) {
        this.api = api;
        handles = new HandleFunctions(api);
        Stream.of("Handles", "Status types", "Flags", "Checked by a directive", "Lengths", "Outputs")
                .forEach(title -> sections.put(title, new TreeSet<>()));
    }

    /** Returns no lines for an API in the plain style. */
    public static List<String> of(MergedApi api) {
        return api.all(Addition.Styled.class)
                .findFirst()
                .map(new StyleReport(api)::lines)
                .orElse(List.of());
    }

    private List<String> lines(Addition.Styled style) {
        api.all(EnumType.class)
                .filter(type -> api.has(type.name(), Addition.Kind.SET_OF))
                .forEach(type -> add("Flags", type.name() + " is " + type.cppName()));
        List<Method> styled = api.all(Method.class)
                .filter(method -> method.access() instanceof Delegation)
                .toList();
        styled.forEach(method -> add(method, (Delegation) method.access()));
        checked.forEach((how, functions) ->
                add("Checked by a directive", "Success is " + how + ": " + String.join(", ", functions)));
        List<String> lines = new ArrayList<>(
                List.of("Prefixes: " + (style.prefixes().isEmpty() ? "none" : String.join(", ", style.prefixes()))));
        lines.add("Of " + count(styled, _ -> true) + " functions, "
                + count(styled, method -> !method.owner().isEmpty()) + " belong to a class, "
                + count(styled, method -> ((Delegation) method.access()).check() != null) + " are checked, "
                + count(styled, method -> has(method, Use::isLength)) + " have lengths and "
                + count(styled, method -> has(method, Use::isOutput)) + " have outputs.");
        sections.forEach((title, entries) -> {
            if (!entries.isEmpty()) {
                lines.addAll(List.of("", title));
                entries.forEach(entry -> lines.add("  " + entry));
            }
        });
        return lines;
    }

    private static boolean has(Method method, Predicate<Use> use) {
        return ((Delegation) method.access()).indexesOf(use).findAny().isPresent();
    }

    private static long count(List<Method> methods, Predicate<Method> wanted) {
        return methods.stream()
                .filter(wanted)
                .map(CheckPrinter::nameOf)
                .distinct()
                .count();
    }

    private void add(Method method, Delegation delegation) {
        Method target = api.methodAt(delegation.target());
        String function = CheckPrinter.nameOf(method);
        HandleFunctions.madeBy(target)
                .forEach(type -> handles.closerOf(target, type)
                        .ifPresent(closer -> add(
                                "Handles",
                                type.display() + " is freed by "
                                        + CheckPrinter.nameOf((Method) closer.declaration()))));
        Delegation.Check check = delegation.check();
        if (check != null) {
            Delegation.Message message = check.message();
            String how = successOf(check)
                    + (message == null || message.function().isEmpty()
                            ? ""
                            : ", and the text is from " + CheckPrinter.nameOf(api.methodAt(message.function())));
            if (check.type() == null) {
                checked.computeIfAbsent(how, _ -> new TreeSet<>()).add(function);
            } else {
                add("Status types", check.type().display() + ": success is " + how);
            }
        }
        addAll(
                "Lengths",
                function,
                delegation
                        .indexesOf(Use::isLength)
                        .map(i -> nameAt(target, i) + " of "
                                + nameAt(target, delegation.arguments().get(i).of())));
        addAll("Outputs", function, delegation.indexesOf(Use::isOutput).map(i -> nameAt(target, i)));
    }

    private String successOf(Delegation.Check check) {
        return switch (check.success()) {
            case LISTED -> check.values().stream().map(String::valueOf).collect(Collectors.joining(" or "));
            case NON_NEGATIVE -> "not negative";
            case NON_ZERO -> "not zero or null";
            case TESTED -> "what " + CheckPrinter.nameOf(api.methodAt(check.test())) + " lets pass";
            case ANY -> "that no error is filled in";
        };
    }

    private static String nameAt(Method target, int index) {
        return target.parameters().get(index).name();
    }

    private void addAll(String section, String function, Stream<String> parts) {
        String all = parts.collect(Collectors.joining(", "));
        if (!all.isEmpty()) {
            add(section, function + ": " + all);
        }
    }

    private void add(String section, String entry) {
        Objects.requireNonNull(sections.get(section)).add(entry);
    }
}
