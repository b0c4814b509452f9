package dev.gatun.read.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.cpp.Faults;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.types.Origins;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** One printing of the bound declarations, and of all that they use and C++ lacks. */
final class PrintedFile {
    /** The parts of the file. Within each, C's order is one that C++ accepts. */
    enum Section {
        ENUMS,
        TYPES,
        SYMBOLS
    }

    /** The declaration that some of the file comes from. */
    record Source(Section section, DeclarationGroup declaration) {}

    private final CHeaders headers;
    private final CppNames names;
    private final Nesting nesting;
    private final TagPrinter tags;
    private final UnitOfC unit;
    private final Map<String, Cursor> bodies = new HashMap<>();
    private final List<Unbound> unbound = new ArrayList<>();
    private final Map<DeclarationGroup, Map<Section, String>> printed = new HashMap<>();
    private final NavigableMap<Integer, Optional<Source>> sources = new TreeMap<>(Map.of(0, Optional.empty()));
    private final Map<DeclarationGroup, Remedy> unprintable = new HashMap<>();
    private final String macros;

    PrintedFile(
            CHeaders headers,
            Prelude prelude,
            Map<DeclarationGroup, Remedy> remedies,
            Nesting nesting,
            boolean forShim,
            Set<String> missing) {
        this.headers = headers;
        this.nesting = nesting;
        unit = new UnitOfC(headers.includes(), missing);
        names = new CppNames(headers, prelude, remedies);
        DeclaratorPrinter types = new DeclaratorPrinter(headers, names, nesting, forShim, null);
        tags = new TagPrinter(types, FieldPlacement.UNPACKED, this::report);
        wantAllBound();
        macros = new MacroPrinter(types, prelude, unit, this::report).printAll(this::guard);
        for (var next = names.nextWanted(); next.isPresent(); next = names.nextWanted()) {
            DeclarationGroup declaration = next.get();
            guard(declaration.head(), () -> printed.put(declaration, printOrNoteRemedy(declaration)));
        }
    }

    private void wantAllBound() {
        for (String tag : headers.tags()) {
            headers.tagged(tag).stream()
                    .filter(headers::isBound)
                    .findFirst()
                    .ifPresent(bound -> names.want(headers.definitionOf(tag).orElse(bound)));
        }
        for (DeclarationGroup declaration : headers.declarations()) {
            Cursor head = declaration.head();
            if (!headers.isBound(head)) {
                continue;
            }
            if (head.kind() == CursorKind.ENUM) {
                head.children(CursorKind.ENUMERATOR).forEach(names::want);
            } else if (head.kind() == CursorKind.TYPEDEF) {
                names.want(head);
            } else if (!head.kind().isRecord()) {
                declaration.declarators().forEach(each -> names.want(names.chosen(each.name())));
            }
        }
    }

    /** A struct that has a field which C++ cannot declare is still needed for its size. */
    private Map<Section, String> printOrNoteRemedy(DeclarationGroup declaration) {
        try {
            return print(declaration);
        } catch (Untranslatable e) {
            Cursor type = declaration.tag();
            if (type != null && type.kind().isRecord() && !names.remedyFor(type).reaches(Remedy.Step.OPAQUE)) {
                unprintable.put(declaration, new Remedy(Remedy.Step.OPAQUE, e.why()));
            }
            throw e;
        }
    }

    /** Returns the remedies that the next printing needs. */
    Map<DeclarationGroup, Remedy> unprintable() {
        return unprintable;
    }

    private Map<Section, String> print(DeclarationGroup declaration) {
        Cursor head = declaration.head();
        Cursor type = declaration.tag();
        Remedy remedy = names.remedyFor(head);
        if (remedy.reaches(type != null && type.kind().isRecord() ? Remedy.Step.LEFT_OUT : Remedy.Step.OPAQUE)) {
            throw new Untranslatable(remedy.error());
        }
        nesting.check(declaration);
        Map<Section, String> text = new EnumMap<>(Section.class);
        if (type != null && type.kind().isRecord()) {
            text.put(Section.ENUMS, tags.movedEnums(type));
            text.put(Section.TYPES, tags.movedRecords(type));
        }
        SymbolPrinter symbols = new SymbolPrinter(tags, unit, bodies);
        switch (head.kind()) {
            case FUNCTION -> text.put(Section.SYMBOLS, symbols.function(head));
            case VARIABLE -> text.put(Section.SYMBOLS, symbols.variables(declaration));
            case TYPEDEF ->
                text.merge(Section.TYPES, tags.atFileScope(declaration, "typedef ", this::typedef), String::concat);
            default ->
                text.merge(
                        head.kind() == CursorKind.ENUM ? Section.ENUMS : Section.TYPES,
                        tags.atFileScope(head),
                        String::concat);
        }
        return text;
    }

    private DeclaratorPrinter.Spelling typedef(DeclaratorPrinter types, Cursor typedef) {
        DeclaratorPrinter.Spelling spelling = types.declareTypedef(typedef, names.declare(typedef));
        Type type = typedef.type();
        return type.alignment() == typedef.aliasedType().alignment()
                ? spelling
                : spelling.followedBy(" __attribute__((aligned(" + type.alignment() + ")))");
    }

    private void guard(Cursor declaration, Runnable work) {
        Faults.guard(
                () -> {
                    try {
                        work.run();
                    } catch (Untranslatable e) {
                        report(declaration, e.why());
                    }
                },
                fault -> report(declaration, Unbound.Reason.FAULT, fault));
    }

    private void report(Cursor declaration, String why) {
        report(declaration, Unbound.Reason.NO_JAVA_FORM, why);
    }

    private void report(Cursor declaration, Unbound.Reason reason, String why) {
        if (headers.isBound(declaration)) {
            unbound.add(new Unbound(Origins.of(declaration), declaration.name(), reason, why));
        }
    }

    byte[] file(String includePrelude) {
        String forward = forwardDeclarations();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        String start = Places.NOWHERE
                + UnitOfC.each(names.clashes(), "#define %1$s gatun_hidden_%1$s\n")
                + includePrelude
                + UnitOfC.each(names.clashes(), "#undef %s\n")
                + UnitOfC.each(names.maskingMacros(), "#undef %s\n");
        file.writeBytes((start + forward).getBytes(UTF_8));
        for (Section section : Section.values()) {
            for (DeclarationGroup declaration : headers.declarations()) {
                String text = printed.getOrDefault(declaration, Map.of()).getOrDefault(section, "");
                if (!text.isEmpty()) {
                    sources.put(file.size(), Optional.of(new Source(section, declaration)));
                    file.writeBytes(text.getBytes(UTF_8));
                }
            }
        }
        sources.put(file.size(), Optional.empty());
        file.writeBytes(macros.getBytes(UTF_8));
        return file.toByteArray();
    }

    private String forwardDeclarations() {
        StringBuilder text = new StringBuilder();
        for (Cursor type : names.tags()) {
            if (type.kind().isRecord() && !(type.is(Cursor.Is.DEFINITION) && nesting.isMember(type))) {
                Cursor first = headers.tagged(type.name()).stream()
                        .filter(headers::isBound)
                        .findFirst()
                        .orElse(type);
                String line = DeclarationGroup.keyword(type) + " " + names.declare(type) + ";\n";
                text.append(
                        type.is(Cursor.Is.DEFINITION) ? Places.at(first.location()) + line : Places.of(first, line));
            }
        }
        return text.toString();
    }

    /** Returns what the byte at that offset of the {@link #file} was printed for. */
    Optional<Source> sourceAt(int offset) {
        return sources.floorEntry(offset).getValue();
    }

    List<String> clashes() {
        return names.clashes();
    }

    UnitOfC unit() {
        return unit;
    }

    Map<String, Cursor> bodies() {
        return bodies;
    }

    List<Unbound> unbound() {
        return unbound;
    }
}
