package dev.gatun.shim;

import dev.gatun.build.Outcome;
import dev.gatun.cpp.Unbound;
import dev.gatun.emit.Shim;
import dev.gatun.request.InputException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * One try at building a shim: what it leaves out and how it is laid out. Each failure leads to an attempt that leaves
 * out more or is laid out more plainly, so the series ends. Nothing here touches a file or a compiler.
 *
 * <p>Dropping a thunk changes its shard, which must then be compiled again. So when a sharded shim lacks symbols, the
 * first remedy is cheaper: the thunks stay, the table omits them, and placeholders define the symbols.
 *
 * @param omitted the thunks that the table does not point to, in the order in which they failed
 * @param dropped those of them that are not compiled either
 * @param placeholders the symbols that the others need
 * @param together whether it is one unit at any size
 */
record Attempt(Map<String, Unavailable> omitted, Set<String> dropped, Set<String> placeholders, boolean together) {
    Attempt {
        omitted = Collections.unmodifiableMap(new LinkedHashMap<>(omitted));
        dropped = Set.copyOf(dropped);
        placeholders = Collections.unmodifiableSet(new TreeSet<>(placeholders));
    }

    static Attempt first(boolean together) {
        return new Attempt(Map.of(), Set.of(), Set.of(), together);
    }

    /**
     * Returns what to try now that this has failed.
     *
     * @param shim what this attempt printed
     * @param headersDefine whether the headers define something that is not inline, which each shard would repeat
     * @throws InputException if no other shim would do better
     */
    Attempt next(Outcome.Failed failure, Shim shim, boolean headersDefine) {
        return switch (failure) {
            case Outcome.Unresolved unresolved -> afterUnresolved(unresolved, shim);
            // The rest has compiled already, so the placeholders are at fault.
            case Outcome.Rejected _, Outcome.DefinedTwice _ when !placeholders.isEmpty() -> dropping(omitted);
            case Outcome.Rejected rejected -> afterRejection(rejected, shim);
            case Outcome.DefinedTwice twice -> afterDefinedTwice(twice, shim, headersDefine);
        };
    }

    /**
     * Returns what to try after an error that names no thunk, or throws it. Not every compiler takes a placeholder, and
     * no linker takes one for a thread-local variable.
     */
    Attempt next(InputException error) {
        if (placeholders.isEmpty()) {
            throw error;
        }
        return dropping(omitted);
    }

    private Attempt afterRejection(Outcome.Rejected rejected, Shim shim) {
        Map<String, Unavailable> more = new LinkedHashMap<>(omitted);
        for (Outcome.ShimError error : rejected.errors()) {
            Unavailable why = new Unavailable(Unbound.Reason.DOES_NOT_COMPILE, error.message());
            for (String id : error.ids()) {
                shim.thunksOfId().getOrDefault(id, List.of()).forEach(thunk -> more.putIfAbsent(thunk, why));
            }
        }
        for (Outcome.ShimError error : rejected.errors()) {
            OtherProcessors.thunksBeside(error, shim).forEach(more::putIfAbsent);
        }
        if (more.size() == omitted.size()) {
            throw new InputException(
                    "The C++ compiler rejects the headers, though clang accepts them:\n" + rejected.diagnostics());
        }
        return dropping(more);
    }

    private Attempt afterUnresolved(Outcome.Unresolved unresolved, Shim shim) {
        Map<String, Unavailable> more = new LinkedHashMap<>(omitted);
        for (Outcome.Symbol symbol : unresolved.missing()) {
            Unavailable why = new Unavailable(
                    Unbound.Reason.NOT_LINKED, "it needs " + symbol.demangled() + ", so calling it throws");
            symbol.thunks().forEach(thunk -> more.putIfAbsent(thunk, why));
        }
        if (more.size() == dropped.size()) {
            throw new InputException("No linked library defines these symbols, and leaving out what calls them did not"
                    + " help:"
                    + unresolved.missing().stream()
                            .map(symbol -> "\n  " + symbol.demangled())
                            .collect(Collectors.joining())
                    + "\nName the library with -l, and its folder with -L. In a preset, these are link and linkpath.");
        }
        if (!shim.isSharded() || !placeholders.isEmpty()) {
            return dropping(more);
        }
        Set<String> symbols =
                unresolved.missing().stream().map(Outcome.Symbol::name).collect(Collectors.toSet());
        return new Attempt(more, dropped, symbols, together);
    }

    /** Shards do not link if the headers define something that is neither inline nor static. One unit does. */
    private Attempt afterDefinedTwice(Outcome.DefinedTwice twice, Shim shim, boolean headersDefine) {
        if (together || !shim.isSharded() || !headersDefine) {
            throw new InputException("A symbol is defined more than once:\n" + twice.diagnostics()
                    + "\nThe bindings include the headers too, so mark what they define as inline, or move it to one"
                    + " source file.");
        }
        return inOneUnit();
    }

    Attempt inOneUnit() {
        return new Attempt(omitted, dropped, placeholders, true);
    }

    private Attempt dropping(Map<String, Unavailable> thunks) {
        return new Attempt(thunks, thunks.keySet(), Set.of(), together);
    }

    /** Returns the declarations that the omitted thunks serve, by C++ name. */
    Map<String, Unavailable> unavailable(Shim shim) {
        Map<String, Unavailable> unavailable = new TreeMap<>();
        omitted.forEach((thunk, why) -> shim.users()
                .getOrDefault(thunk, List.of())
                .forEach(user -> unavailable.putIfAbsent(user.cppName(), why)));
        return unavailable;
    }
}
