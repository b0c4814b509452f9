package dev.gatun.map.names;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives classes, enums and interfaces their earlier names again, where Java still allows them. */
final class PinnedTypes {
    /** Takes a simple name in a scope for a key, if the name is free. */
    interface Scopes {
        boolean take(String key, String scope, String simpleName);
    }

    private record Claim(String key, @Nullable Named type, Pins.Pin pin) {
        long depth() {
            return pin.name().chars().filter(c -> c == '.').count();
        }
    }

    private final Declarations declarations;
    private final Pins pins;
    private final List<Claim> claims = new ArrayList<>();

    PinnedTypes(Declarations declarations, Pins pins) {
        this.declarations = declarations;
        this.pins = pins;
    }

    /** Adds a class or an enum; {@code renamed} is what its preset calls it. */
    void add(Named type, Optional<String> renamed) {
        claim(type.spelling(), type, pins.ofType(type), renamed);
    }

    void add(Callbacks.Callback callback, Optional<String> renamed) {
        Optional<Pins.Pin> pin = Optional.ofNullable(callback.signature().alias())
                .flatMap(alias -> pins.ofTypedef(alias.name().display(), callback.pointer()))
                .or(() -> pins.sharedInterface(callback.type())
                        .filter(earlier -> callback.shared() && !NameParts.hasDigest(earlier.name()))
                        .map(earlier -> new Pins.Pin(earlier.name(), false)));
        claim(callback.key(), null, pin, renamed);
    }

    /** A preset that asks for another name gets it. */
    private void claim(String key, @Nullable Named type, Optional<Pins.Pin> pin, Optional<String> renamed) {
        pin.filter(earlier ->
                        renamed.stream().allMatch(ClassName.own(earlier.name()).simpleName()::equals))
                .ifPresent(earlier -> claims.add(new Claim(key, type, earlier)));
    }

    void giveOut(Scopes scopes) {
        Map<String, Named> classes = new HashMap<>();
        claims.sort(Comparator.comparingLong(Claim::depth)
                .thenComparing(claim -> !claim.pin().local()));
        for (Claim claim : claims) {
            String name = claim.pin().name();
            String scope = name.substring(0, Math.max(0, name.lastIndexOf('.')));
            Named outer = classes.get(scope);
            Named type = claim.type();
            boolean fits = scope.isEmpty() || (outer != null && (type == null || !needs(outer, type)));
            if (fits && scopes.take(claim.key(), scope, ClassName.own(name).simpleName()) && type != null) {
                classes.put(name, type);
            }
        }
    }

    /** A Java class cannot extend one of its own members, however indirectly. */
    private boolean needs(Named user, Named type) {
        CppClass read = declarations.classes().get(user);
        Named outer = user.name().outer();
        return user.equals(type)
                || (outer != null && needs(outer, type))
                || (read != null && read.bases().stream().anyMatch(base -> needs(base.type(), type)));
    }
}
