package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.Diagnostic;
import dev.gatun.cpp.Unbound;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The C++ for some C headers. Whatever clang rejects of it is printed more plainly, or at last left out. */
public final class Translation implements AutoCloseable {
    private final CHeaders headers;
    private final Prelude prelude;
    private final Nesting nesting;
    private final Map<DeclarationGroup, Remedy> remedies = new HashMap<>();
    private PrintedFile printing;

    /** Takes the headers over. */
    public Translation(CHeaders headers, Prelude prelude) {
        this.headers = headers;
        this.prelude = prelude;
        nesting = new Nesting(headers);
        printing = print(false, Set.of());
    }

    private PrintedFile print(boolean forShim, Set<String> missing) {
        int moves = nesting.moves();
        PrintedFile printed = new PrintedFile(headers, prelude, remedies, nesting, forShim, missing);
        remedies.putAll(printed.unprintable());
        printed.unprintable().keySet().forEach(nesting::flatten);
        return nesting.moves() == moves && printed.unprintable().isEmpty() ? printed : print(forShim, missing);
    }

    /** Writes what the readers parse, which links to nothing in the unit of C by merely being included. Stubs include it too. */
    public Path writeForReading(Path file, String includePrelude) throws IOException {
        return Files.write(file, printing.file(includePrelude));
    }

    /** Writes what the shim includes, less the functions, variables and macros of these names. Returns the C that it needs. */
    public UnitOfC writeForShim(Path file, Set<String> missing) throws IOException {
        PrintedFile forShim = print(true, missing);
        Files.write(file, forShim.file("#include <gatun/c.hpp>\n"));
        return forShim.unit();
    }

    /**
     * Takes clang's errors in a unit that included the file for reading, and returns whether writing it again may help.
     *
     * @param isInFile tells those errors from the ones in the prelude
     */
    public boolean mend(List<Diagnostic> errors, Predicate<Diagnostic> isInFile) {
        Map<DeclarationGroup, String> failed = new LinkedHashMap<>();
        if (!errors.stream().allMatch(isInFile)) {
            // The C library could not do without a name, so the headers' declarations give it up.
            clashes().forEach(name -> headers.ownersOf(name).forEach(owner -> failed.put(owner, name + " is taken")));
        }
        for (Diagnostic error : failed.isEmpty() ? errors : List.<Diagnostic>of()) {
            Optional<PrintedFile.Source> source =
                    isInFile.test(error) ? printing.sourceAt(error.location().offset()) : Optional.empty();
            source.ifPresent(each -> failed.putIfAbsent(each.declaration(), error.message()));
            // The errors after a type's may be no more than its echo.
            if (source.filter(each -> each.section() != PrintedFile.Section.SYMBOLS)
                    .isPresent()) {
                break;
            }
        }
        Map<DeclarationGroup, Remedy> next = failed.entrySet().stream()
                .flatMap(each -> remedies.getOrDefault(each.getKey(), Remedy.NONE).next(each.getValue()).stream()
                        .map(remedy -> Map.entry(each.getKey(), remedy)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        remedies.putAll(next);
        next.keySet().forEach(nesting::flatten);
        printing = print(false, Set.of());
        return !next.isEmpty();
    }

    /** Returns the globals that the prelude must leave to the headers. */
    public List<String> clashes() {
        return printing.clashes();
    }

    public UnitOfC unitOfC() {
        return printing.unit();
    }

    /** Returns the definition in C of the function that has that name in C++. */
    public Optional<Cursor> definitionOf(String function) {
        return Optional.ofNullable(printing.bodies().get(function));
    }

    public List<Unbound> unbound() {
        return printing.unbound();
    }

    @Override
    public void close() {
        headers.close();
    }
}
