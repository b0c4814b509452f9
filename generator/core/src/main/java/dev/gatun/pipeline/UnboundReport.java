package dev.gatun.pipeline;

import dev.gatun.cpp.Unbound;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lays out {@code NAME.unbound.txt}: first what a program is likeliest to miss, and one line for each family.
 *
 * @param includeDepths how far each file is from the headers that the user named
 * @param boundNames the C++ names that Java has in some form, without parameters or template arguments
 */
record UnboundReport(List<Unbound> unbound, Map<String, Integer> includeDepths, Set<String> boundNames) {
    private static final int SMALLEST_FAMILY = 5;
    private static final Pattern TEMPLATE_ARGUMENTS = Pattern.compile("<[^<>]*>");
    private static final Pattern OPERATOR = Pattern.compile("\\boperator\\b ?(\\(\\)|[^(]*)");

    /** Lines that say the same of one member of many classes, or of macros that start alike. */
    private record Family(Unbound.Reason reason, String name, String detail) {}

    static UnboundReport of(List<Unbound> unbound, Map<String, Integer> includeDepths, Stream<String> bound) {
        return new UnboundReport(
                unbound,
                includeDepths,
                bound.map(UnboundReport::withoutArguments).collect(Collectors.toSet()));
    }

    List<String> lines() {
        Map<Family, List<Unbound>> families = new HashMap<>();
        List<Map.Entry<Unbound, List<Unbound>>> ordered = new ArrayList<>();
        for (Unbound line : ordered()) {
            List<Unbound> family = families.computeIfAbsent(familyOf(line), _ -> new ArrayList<>());
            family.add(line);
            ordered.add(Map.entry(line, family));
        }
        List<String> lines = new ArrayList<>();
        for (var each : ordered) {
            List<Unbound> family = each.getValue();
            if (!isWorthGrouping(family)) {
                lines.add(each.getKey().report());
            } else if (family.getFirst().equals(each.getKey())) {
                lines.add(each.getKey().report() + ". Likewise " + (family.size() - 1) + " more: "
                        + family.stream().skip(1).map(Unbound::shownName).collect(Collectors.joining("; ")));
            }
        }
        return lines;
    }

    /** Even two lines for one place are instances of one template. */
    private static boolean isWorthGrouping(List<Unbound> family) {
        Unbound first = family.getFirst();
        return family.size() >= SMALLEST_FAMILY
                || (family.size() > 1
                        && family.stream()
                                .allMatch(each -> each.line() == first.line()
                                        && each.file().equals(first.file())
                                        && each.cppName().contains("<")));
    }

    /** Returns the short names of the classes and functions that are missing, in the order of the report. */
    List<String> missing() {
        return ordered().stream()
                .filter(line -> !isMinor(line) && line.reason() != Unbound.Reason.PRESET)
                .map(line -> withoutArguments(line.shownName()))
                // A name with a dollar sign is Gatun's own.
                .filter(name -> !name.contains("$"))
                .distinct()
                .toList();
    }

    private List<Unbound> ordered() {
        Comparator<Unbound> byDepth =
                Comparator.comparingInt(line -> includeDepths.getOrDefault(line.file(), Integer.MAX_VALUE));
        Comparator<Unbound> order =
                byDepth.thenComparing(line -> !isClass(line)).thenComparing(Unbound.BY_PLACE);
        Map<Boolean, List<Unbound>> byWeight =
                unbound.stream().distinct().sorted(order).collect(Collectors.partitioningBy(this::isMinor));
        return Stream.of(false, true)
                .flatMap(minor -> byWeight.getOrDefault(minor, List.of()).stream())
                .toList();
    }

    private boolean isMinor(Unbound line) {
        return switch (line.reason()) {
            case SKIPPED, MACRO, TWIN, OTHER_HEADER -> true;
            case FAULT, PRESET -> false;
            default ->
                line.cppName().startsWith("the other members")
                        || line.cppName().startsWith("further instances")
                        || OPERATOR.matcher(line.cppName()).find()
                        || boundNames.contains(withoutArguments(line.cppName()));
        };
    }

    private static boolean isClass(Unbound line) {
        return line.cppName().startsWith("the members of")
                || (line.reason() == Unbound.Reason.NO_INSTANCE
                        && !line.cppName().contains("("));
    }

    private static Family familyOf(Unbound line) {
        Matcher operator = OPERATOR.matcher(line.cppName());
        String name;
        if (line.reason() == Unbound.Reason.MACRO) {
            name = line.cppName().replaceFirst("(?<=[^_])_.*", "");
        } else if (operator.find()) {
            name = "operator";
        } else if (line.cppName().startsWith("the ")) {
            name = line.cppName().replaceFirst(" of .*", "");
        } else {
            name = withoutArguments(line.cppName()).replaceFirst(".*::", "");
        }
        // A message names the types of its own instance.
        String detail = line.reason() == Unbound.Reason.TWIN
                ? ""
                : withoutTemplateArguments(line.detail().replaceAll("'[^']*'", ""));
        return new Family(line.reason(), name, detail);
    }

    private static String withoutArguments(String name) {
        return withoutTemplateArguments(name).replaceFirst("\\(.*", "");
    }

    private static String withoutTemplateArguments(String text) {
        String shorter = TEMPLATE_ARGUMENTS.matcher(text).replaceAll("");
        return shorter.equals(text) ? text : withoutTemplateArguments(shorter);
    }
}
