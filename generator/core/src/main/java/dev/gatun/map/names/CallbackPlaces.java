package dev.gatun.map.names;

import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.model.FunctionType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Names the callbacks that have no typedef: after the one parameter or field that takes one, or else after its signature. */
final class CallbackPlaces {
    private static final int LONGEST_NAME = 119;

    private final Declarations declarations;
    private final Map<String, Set<String>> takersByKey = new HashMap<>();
    private final Map<String, Set<String>> keysByTaker = new HashMap<>();
    private final Map<String, String> firstMentions = new HashMap<>();

    CallbackPlaces(Declarations declarations) {
        this.declarations = declarations;
    }

    /** Returns the name after a parameter of a member, or given none after the member. Few are ever asked for. */
    Supplier<String> of(Name member, String parameter) {
        return () -> {
            String name = FunctionType.nameAfter(pathOf(member.outer()), member.simple(), parameter)
                    .replaceAll("\\P{javaJavaIdentifierPart}", "");
            return name.substring(Math.max(0, name.length() - LONGEST_NAME));
        };
    }

    private String pathOf(@Nullable Named type) {
        return type == null
                ? ""
                : pathOf(type.name().outer()) + "."
                        + declarations.tagNames().getOrDefault(type, type.name().simple());
    }

    void note(Callbacks.Callback callback, String place, boolean takes) {
        firstMentions.putIfAbsent(callback.key(), place);
        if (takes) {
            takersByKey
                    .computeIfAbsent(callback.key(), _ -> new LinkedHashSet<>())
                    .add(place);
            keysByTaker.computeIfAbsent(place, _ -> new HashSet<>()).add(callback.key());
        }
    }

    /** A signature that is too long to spell out leaves the name to the first place. */
    String nameOf(Callbacks.Callback callback, NameParts parts) {
        Set<String> takers = takersByKey.getOrDefault(callback.key(), Set.of());
        String place = takers.stream().findFirst().orElse(firstMentions.getOrDefault(callback.key(), ""));
        boolean isItsOwn =
                takers.size() == 1 && keysByTaker.getOrDefault(place, Set.of()).size() == 1;
        String signature = parts.function(callback.signature(), callback.pointer());
        return (isItsOwn && !parts.precise()) || NameParts.hasDigest(signature) ? place : signature;
    }
}
