package dev.gatun.shim;

import dev.gatun.build.NativeBuild;
import dev.gatun.build.Outcome;
import dev.gatun.build.Outcome.Symbol;
import dev.gatun.cpp.Unbound;
import dev.gatun.emit.Shim;
import dev.gatun.model.Declaration;
import dev.gatun.read.symbols.DeclaredSymbols;
import dev.gatun.request.InputException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Decides whether unresolved symbols end a build. If so, says what needs each, and which library has it. */
record LinkFailure(Shim shim, NativeBuild build) {
    private static final int SYMBOLS_SHOWN = 10;
    private static final int USERS_SHOWN = 3;

    /**
     * Headers often declare a function that their library lacks, and the build can go on without it. Any other missing
     * symbol, or the lack of all that they declare, means that a library was forgotten.
     */
    void requireTolerable(Outcome.Unresolved unresolved, Attempt attempt, DeclaredSymbols declared) {
        List<Symbol> foreign = unresolved.missing().stream()
                .filter(symbol -> symbol.neededElsewhere()
                        || symbol.thunks().isEmpty()
                        || !(declared.contains(symbol.name(), symbol.demangled())
                                || servesOnlyOtherHeaders(symbol, declared)))
                .toList();
        if (!foreign.isEmpty()) {
            throw explain("No linked library defines these symbols", foreign);
        }
        if (!declared.headerOnly()
                && attempt.omitted().values().stream().noneMatch(why -> why.reason() == Unbound.Reason.NOT_LINKED)
                && unresolved.missing().stream()
                        .anyMatch(symbol -> declared.symbols().contains(symbol.name()))
                && unresolved.resolved().stream().noneMatch(declared.symbols()::contains)) {
            throw explain(
                    "No linked library defines any of the functions that the headers declare", unresolved.missing());
        }
    }

    /** The user did not ask for the members of a view or a base from elsewhere, so need not link their library. */
    private boolean servesOnlyOtherHeaders(Symbol symbol, DeclaredSymbols declared) {
        return symbol.thunks().stream()
                .flatMap(thunk -> shim.users().getOrDefault(thunk, List.of()).stream())
                .allMatch(user -> !(user instanceof Declaration.Member member
                                && member.owner().isEmpty())
                        && !declared.owns(user.cppName()));
    }

    private InputException explain(String problem, List<Symbol> symbols) {
        Map<String, String> exporters =
                build.librariesExporting(symbols.stream().map(Symbol::name).collect(Collectors.toSet()));
        StringBuilder message = new StringBuilder(problem).append(':');
        for (Symbol symbol : symbols.subList(0, Math.min(SYMBOLS_SHOWN, symbols.size()))) {
            String library = exporters.get(symbol.name());
            message.append("\n  ").append(symbol.demangled());
            if (library != null) {
                message.append(" is in lib%s: add -l %s".formatted(library, library));
            }
            message.append(neededBy(symbol));
        }
        if (symbols.size() > SYMBOLS_SHOWN) {
            message.append("\n  and ").append(symbols.size() - SYMBOLS_SHOWN).append(" more");
        }
        return new InputException(message + "\nName the library with -l, and its folder with -L, or add its --source."
                + " In a preset, these are link, linkpath and include.");
    }

    private String neededBy(Symbol symbol) {
        String users = symbol.thunks().stream()
                .flatMap(thunk -> shim.users().getOrDefault(thunk, List.of()).stream())
                .map(user -> user.cppName())
                .distinct()
                .sorted()
                .limit(USERS_SHOWN)
                .collect(Collectors.joining(", "));
        return " (needed by " + (users.isEmpty() ? "a source file, a static library or an initialiser" : users) + ")";
    }
}
