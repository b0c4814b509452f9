package dev.gatun.shim;

import dev.gatun.build.NativeBuild;
import dev.gatun.build.Outcome;
import dev.gatun.build.Outcome.Symbol;
import dev.gatun.emit.Shim;
import dev.gatun.model.Declaration;
import dev.gatun.read.symbols.DeclaredSymbols;
import dev.gatun.read.symbols.HeaderSymbols;
import dev.gatun.request.BindRequest;
import dev.gatun.request.InputException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides whether unresolved symbols end a build. Headers often declare a function that was never written, and that
 * costs only what needs it. A forgotten library must end the build.
 *
 * <p>The two are told apart by header. If the link resolves anything that a header declares, its library is there.
 * If it resolves nothing, we look for that library. Where none is found, the header is mostly inline code or its library
 * is out of sight, and how much of it would work without one tells which.
 */
record LinkFailure(
        Outcome.Unresolved unresolved, Shim shim, DeclaredSymbols declared, BindRequest request, NativeBuild build) {
    private static final int SYMBOLS_SHOWN = 10;
    private static final int USERS_SHOWN = 3;

    /** Throws if a symbol is needed whatever is left out, or is from a library that the headers use and is not linked. */
    void requireOtherLibraries() {
        List<Symbol> foreign = unresolved.missing().stream()
                .filter(symbol -> symbol.neededElsewhere()
                        || symbol.thunks().isEmpty()
                        || !(declared.bound().contains(symbol.name(), symbol.demangled())
                                || servesOnlyOtherHeaders(symbol)))
                .toList();
        Map<String, String> exporters = exportersOf(foreign);
        List<Symbol> fatal = foreign.stream()
                .filter(symbol -> symbol.neededElsewhere()
                        || symbol.thunks().isEmpty()
                        || exporters.containsKey(symbol.name())
                        || !isOfALinkedHeader(symbol))
                .toList();
        if (!fatal.isEmpty()) {
            throw explain("No linked library defines these symbols", fatal, exporters);
        }
    }

    /** Throws if a named header lacks its library. It needs a link that was given every thunk. */
    void requireOwnLibraries() {
        HeaderSymbols unserved = HeaderSymbols.together(declared.named().stream()
                .filter(header -> resolvesNoneOf(header.symbols()))
                .toList());
        List<Symbol> missing = unresolved.missing().stream()
                .filter(symbol -> unserved.symbols().contains(symbol.name()))
                .toList();
        Map<String, String> exporters = exportersOf(missing);
        if (!exporters.isEmpty()) {
            List<Symbol> found = missing.stream()
                    .filter(symbol -> exporters.containsKey(symbol.name()))
                    .toList();
            throw explain("No linked library defines these symbols", found, exporters);
        }
        if (resolvesNoneOf(declared.bound().symbols()) && costsMost(missing, unserved.functions())) {
            throw explain(
                    "No linked library defines any of the functions that the headers declare", missing, exporters);
        }
    }

    private boolean resolvesNoneOf(Set<String> symbols) {
        return Collections.disjoint(unresolved.resolved(), symbols);
    }

    /** Someone who has named a library or a source is less likely to have forgotten one. */
    private boolean costsMost(List<Symbol> missing, int functions) {
        long lost = missing.stream()
                .flatMap(this::usersOf)
                .map(Declaration::cppName)
                .distinct()
                .count();
        boolean linksNothing =
                request.libraries().isEmpty() && request.sources().isEmpty();
        return lost > functions * (linksNothing ? 0.5 : 0.75);
    }

    private boolean isOfALinkedHeader(Symbol symbol) {
        return declared.others().stream().anyMatch(header -> header.contains(symbol.name()) && !resolvesNoneOf(header));
    }

    /** The user did not ask for the members of a view or a base from elsewhere, so need not link their library. */
    private boolean servesOnlyOtherHeaders(Symbol symbol) {
        return usersOf(symbol)
                .allMatch(user -> !(user instanceof Declaration.Member member
                                && member.owner().isEmpty())
                        && !declared.bound().owns(user.cppName()));
    }

    private Stream<Declaration> usersOf(Symbol symbol) {
        return symbol.thunks().stream().flatMap(thunk -> shim.users().getOrDefault(thunk, List.of()).stream());
    }

    private Map<String, String> exportersOf(List<Symbol> symbols) {
        return build.librariesExporting(symbols.stream().map(Symbol::name).collect(Collectors.toSet()));
    }

    private InputException explain(String problem, List<Symbol> symbols, Map<String, String> exporters) {
        // Each library must be named, however many symbols of another come first.
        Set<String> named = new HashSet<>();
        StringBuilder message = new StringBuilder(problem).append(':');
        int shown = 0;
        for (Symbol symbol : symbols) {
            String library = exporters.get(symbol.name());
            if ((library != null && named.add(library)) || shown < SYMBOLS_SHOWN) {
                shown++;
                message.append("\n  ").append(symbol.demangled());
                if (library != null) {
                    message.append(advice(library));
                }
                message.append(neededBy(symbol));
            }
        }
        return error(message.toString(), symbols.size() - shown);
    }

    static String advice(String library) {
        return " is in lib%s: add -l %s".formatted(library, library);
    }

    static InputException error(String list, int notShown) {
        return new InputException(list + (notShown > 0 ? "\n  and " + notShown + " more" : "")
                + "\nName the library with -l, and its folder with -L, or add its --source."
                + " In a preset, these are link, linkpath and include. To do without, leave out what needs them with"
                + " --skip or Info.skip.");
    }

    private String neededBy(Symbol symbol) {
        String users = usersOf(symbol)
                .map(Declaration::cppName)
                .distinct()
                .sorted()
                .limit(USERS_SHOWN)
                .collect(Collectors.joining(", "));
        return " (needed by " + (users.isEmpty() ? "a source file, a static library or an initialiser" : users) + ")";
    }
}
