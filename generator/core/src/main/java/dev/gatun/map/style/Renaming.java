package dev.gatun.map.style;

import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.names.Casing;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.request.Directive;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Gives the members of classes, variables and the functions of C++ their names in Java style. */
final class Renaming {
    private final Types types;

    /** For each class and new name, the names in the headers that would get it. */
    private final Map<String, Set<String>> rivals = new HashMap<>();

    Renaming(Types types, List<Callable> callables) {
        this.types = types;
        callables.forEach(each -> rivals.computeIfAbsent(each.owner() + "#" + wish(each), _ -> new HashSet<>())
                .add(each.name()));
    }

    /** Two functions that only their case tells apart must not become overloads, so both stay as they are, unless one is pinned. */
    Callable apply(Callable callable) {
        String wish = wish(callable);
        List<Method> pinned = types.names().pins().methods(callable.owner(), callable.display());
        boolean takes = pinned.isEmpty()
                ? rivals.getOrDefault(callable.owner() + "#" + wish, Set.of()).size() == 1
                : pinned.stream().noneMatch(each -> each.askedFor().equals(callable.name()));
        return takes ? callable.toBuilder().named(wish).build() : callable;
    }

    private String wish(Callable callable) {
        String name = callable.name();
        Function function = callable.function();
        boolean given = function != null
                ? types.directives().say(Directive.Kind.RENAME, function)
                : !callable.display().replace('.', '_').endsWith(name);
        if (callable.nameSource() != Callable.NameSource.HEADER || given || !Casing.canStart(Intent.partsOf(name))) {
            return name;
        }
        List<String> words =
                callable.owner().isEmpty() ? types.names().style().prefixes().without(name) : Intent.partsOf(name);
        // A macro or a constant that only the library can evaluate.
        boolean isConstant =
                function == null && callable.kind() == Method.Kind.STATIC && name.equals(name.toUpperCase(Locale.ROOT));
        return isConstant ? Casing.upperSnake(words) : Casing.lowerCamel(words);
    }
}
