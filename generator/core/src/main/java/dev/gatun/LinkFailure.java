package dev.gatun;

import dev.gatun.build.NativeBuild;
import dev.gatun.build.Outcome.Symbol;
import dev.gatun.emit.Shim;
import dev.gatun.request.InputException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Explains unresolved symbols: what needs each, and which library on the link path has it. */
record LinkFailure(Shim shim, NativeBuild build) {
    private static final int SYMBOLS_SHOWN = 10;
    private static final int USERS_SHOWN = 3;

    InputException explain(String problem, List<Symbol> symbols) {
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
