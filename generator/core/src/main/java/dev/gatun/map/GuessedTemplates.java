package dev.gatun.map;

import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Unbound;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The reader reports a template that has only guessed instances as having none, since it cannot tell whether one compiles. */
final class GuessedTemplates {
    private GuessedTemplates() {}

    /** Returns the lines that still hold, now that Java calls these functions. */
    static Stream<Unbound> stillUnbound(List<Unbound> unbound, Collection<Function> called) {
        Map<String, Set<String>> namesByPlace = called.stream()
                .filter(function -> function.is(Function.Trait.GUESSED))
                .collect(Collectors.groupingBy(
                        function -> function.origin().file() + ":"
                                + function.origin().line(),
                        Collectors.mapping(GuessedTemplates::startOfName, Collectors.toSet())));
        return unbound.stream()
                .filter(line -> line.reason() != Unbound.Reason.NO_INSTANCE
                        || namesByPlace.getOrDefault(line.file() + ":" + line.line(), Set.of()).stream()
                                .noneMatch(line.cppName()::startsWith));
    }

    /** An inherited constructor is reported under the name of its base. */
    private static String startOfName(Function function) {
        Named owner = function.name().outer();
        return owner != null && function.kind() == Function.Kind.CONSTRUCTOR
                ? owner.display() + "::"
                : function.name().display();
    }
}
