package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.TranslationUnit;
import dev.gatun.read.macros.MacroTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Valid C headers, with an index of all that they and the system's headers declare at file scope. */
public final class CHeaders implements AutoCloseable {
    private static final String PROBE = "gatun_probe_";

    private final TranslationUnit unit;
    private final String includes;
    private final Predicate<Cursor> bound;
    private final MacroTable macros;
    private final List<DeclarationGroup> declarations;
    private final Map<String, List<Cursor>> ordinary = new HashMap<>();
    private final Map<String, List<Cursor>> tags = new LinkedHashMap<>();
    private final Map<Cursor, DeclarationGroup> owners = new HashMap<>();
    private final Map<Cursor, Cursor> parents = new HashMap<>();
    private final Map<String, Optional<Cursor>> values = new LinkedHashMap<>();

    private CHeaders(TranslationUnit unit, Path file, String includes, Predicate<Cursor> bound) {
        this.includes = includes;
        this.unit = unit;
        this.bound = bound;
        List<Cursor> topLevel = unit.root().children();
        macros = new MacroTable(topLevel);
        Set<Integer> failedLines = unit.errors().stream()
                .filter(error -> error.location().file().equals(file.toString()))
                .map(error -> error.location().line())
                .collect(Collectors.toSet());
        List<Cursor> declared = new ArrayList<>();
        for (Cursor cursor : topLevel) {
            CursorKind kind = cursor.kind();
            if (kind == CursorKind.FUNCTION && cursor.name().startsWith(PROBE)) {
                values.put(
                        cursor.name().substring(PROBE.length()),
                        cursor.find(each -> each.kind() == CursorKind.VARIABLE)
                                .filter(variable -> variable.initializer().exists()
                                        && !failedLines.contains(
                                                cursor.location().line())));
            } else if (kind.isTag()
                    || Set.of(CursorKind.TYPEDEF, CursorKind.FUNCTION, CursorKind.VARIABLE)
                            .contains(kind)) {
                declared.add(cursor);
                index(cursor);
            }
        }
        declarations = DeclarationGroup.among(declared);
        for (DeclarationGroup declaration : declarations) {
            declaration.declarators().forEach(declarator -> owners.put(declarator, declaration));
            if (declaration.tag() != null) {
                within(declaration.tag()).forEach(part -> owners.put(part, declaration));
            }
        }
    }

    /**
     * Parses the headers again, now with a probe for each bound macro.
     *
     * @param file includes the headers, and gets the probes
     * @param macros those of the first parse
     */
    public static CHeaders probe(Path file, List<String> arguments, MacroTable macros, Predicate<Cursor> bound)
            throws IOException {
        String includes = Files.readString(file);
        StringBuilder text = new StringBuilder(includes);
        macros.definitions().forEach((name, macro) -> {
            if (bound.test(macro)) {
                boolean asked = !macro.is(Cursor.Is.FUNCTION_LIKE_MACRO)
                        && !macros.body(name).isEmpty()
                        && macros.isExpression(name);
                text.append("#ifdef %s\nstatic void %s(void) { %s }\n#endif\n"
                        .formatted(name, PROBE + name, asked ? "__auto_type gatun_v = " + name + ";" : ""));
            }
        });
        List<String> tolerant =
                Stream.concat(arguments.stream(), Stream.of("-ferror-limit=0")).toList();
        return new CHeaders(TranslationUnit.ofHeader(Files.writeString(file, text), tolerant), file, includes, bound);
    }

    /** A tag or an enumerator has file scope in C, even if it is declared inside a struct. */
    private void index(Cursor cursor) {
        if (!cursor.kind().isTag()) {
            ordinary.computeIfAbsent(cursor.name(), _ -> new ArrayList<>()).add(cursor);
            return;
        }
        if (DeclarationGroup.hasTag(cursor)) {
            tags.computeIfAbsent(cursor.name(), _ -> new ArrayList<>()).add(cursor);
        }
        for (Cursor inner : inner(cursor)) {
            parents.put(inner, cursor);
            index(inner);
        }
    }

    /** Returns the tags and the enumerators that are declared between a type's braces. */
    static List<Cursor> inner(Cursor type) {
        return type.children().stream()
                .filter(child -> child.kind().isTag() || child.kind() == CursorKind.ENUMERATOR)
                .toList();
    }

    /** Returns a type and all the tags and enumerators in it, at any depth. */
    static Stream<Cursor> within(Cursor type) {
        return Stream.concat(
                Stream.of(type),
                inner(type).stream().flatMap(each -> each.kind().isTag() ? within(each) : Stream.of(each)));
    }

    /** Returns the lines that include the headers in C. */
    String includes() {
        return includes;
    }

    List<DeclarationGroup> declarations() {
        return declarations;
    }

    MacroTable macros() {
        return macros;
    }

    /** Returns the bound macros that stay defined, each with the variable that it can initialise in C. */
    Map<String, Optional<Cursor>> values() {
        return values;
    }

    boolean isBound(Cursor cursor) {
        return bound.test(cursor);
    }

    /** Returns each declaration of the typedef, function, variable or enumerator of that name. */
    List<Cursor> named(String name) {
        return ordinary.getOrDefault(name, List.of());
    }

    /** Returns each declaration of that tag. */
    List<Cursor> tagged(String name) {
        return tags.getOrDefault(name, List.of());
    }

    Set<String> tags() {
        return tags.keySet();
    }

    Optional<Cursor> definitionOf(String tag) {
        return tagged(tag).stream()
                .filter(each -> each.is(Cursor.Is.DEFINITION))
                .findFirst();
    }

    Optional<DeclarationGroup> ownerOf(Cursor cursor) {
        return Optional.ofNullable(owners.get(cursor));
    }

    /** Returns what declares that name, as a tag or otherwise. */
    Stream<DeclarationGroup> ownersOf(String name) {
        return Stream.concat(named(name).stream(), tagged(name).stream()).flatMap(each -> ownerOf(each).stream());
    }

    /** Returns the type between whose braces a tag or an enumerator stands. */
    Optional<Cursor> parentOf(Cursor cursor) {
        return Optional.ofNullable(parents.get(cursor));
    }

    @Override
    public void close() {
        unit.close();
    }
}
