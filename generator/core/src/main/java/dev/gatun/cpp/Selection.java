package dev.gatun.cpp;

import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The declarations that {@code --only} names: all of them, if it names none. In a pattern, a star stands for any part of
 * one simple name. One that matches a namespace or a class selects all that is inside.
 */
public final class Selection {
    private record Choice(Directive directive, List<Pattern> parts) {
        boolean agreesWith(List<String> path) {
            return IntStream.range(0, Math.min(parts.size(), path.size()))
                    .allMatch(i -> parts.get(i).matcher(path.get(i)).matches());
        }
    }

    private final List<Choice> choices = new ArrayList<>();
    private final Consumer<Directive> used;

    Selection(List<Directive> all, Consumer<Directive> used) {
        this.used = used;
        List<Directive> own = all.stream().filter(each -> !each.inherited()).toList();
        if (own.stream().noneMatch(each -> each.kind() == Directive.Kind.ONLY)) {
            return;
        }
        for (Directive directive : own) {
            List<String> names = switch (directive.kind()) {
                case ONLY, INSTANTIATE, SIGNATURE -> List.of(directive.cppName());
                case FREED_BY -> directive.values();
                default -> List.of();
            };
            names.forEach(name -> choices.add(new Choice(directive, partsOf(name))));
        }
    }

    private static List<Pattern> partsOf(String pattern) {
        String name = pattern.replace(" ", "").replaceFirst("^::", "");
        int operator = name.indexOf("operator");
        boolean symbolic = operator >= 0 && name.substring(operator).matches("operator\\W.*");
        String scope = symbolic ? name.substring(0, operator) : name;
        while (scope.matches(".*<[^<>]*>.*")) {
            scope = scope.replaceAll("<[^<>]*>", "");
        }
        return Stream.of(
                        (symbolic ? scope + name.substring(operator) : scope.replaceFirst("\\(.*", "")).split("::", -1))
                .map(Selection::glob)
                .toList();
    }

    /** Compiles a name in which a star stands for any text. */
    static Pattern glob(String name) {
        return Pattern.compile(
                Stream.of(name.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*")));
    }

    public boolean isEverything() {
        return choices.isEmpty();
    }

    public boolean includes(Name name) {
        if (isEverything()) {
            return true;
        }
        List<String> path = pathOf(name);
        List<Choice> matching = choices.stream()
                .filter(choice -> choice.parts().size() <= path.size() && choice.agreesWith(path))
                .toList();
        matching.stream()
                .map(Choice::directive)
                .filter(directive -> directive.kind() == Directive.Kind.ONLY)
                .forEach(used);
        return !matching.isEmpty();
    }

    /** Returns whether a pattern may match something inside this class. */
    public boolean looksInside(Name name) {
        List<String> path = isEverything() ? List.of() : pathOf(name);
        return choices.stream().anyMatch(choice -> choice.parts().size() > path.size() && choice.agreesWith(path));
    }

    private static List<String> pathOf(Name name) {
        return Stream.concat(
                        (name.outer() == null
                                        ? name.namespaces()
                                        : pathOf(name.outer().name()))
                                .stream(),
                        Stream.of(name.simple().replace(" ", "")))
                .toList();
    }
}
