package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Token;
import dev.gatun.clang.TranslationUnit;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Rewrites the declarations that are valid C and not valid C++, and that no macro could mend. */
record CRepairs(TranslationUnit asC, BoundFiles boundFiles, HeaderEdits edits) {
    /** Those that keywords.hpp leaves, since a macro may not have their names or the standard headers use them. */
    private static final Set<String> KEYWORDS = Set.of("""
            and and_eq bitand bitor bool char16_t char32_t char8_t compl concept const_cast consteval constexpr constinit
            decltype dynamic_cast false noexcept not not_eq nullptr or or_eq reinterpret_cast requires static_cast true
            typeid xor xor_eq""".split("\\s+", -1));

    void make() throws IOException {
        List<Cursor> all = asC.root().children();
        renameKeywords(all);
        Set<String> defined = new HashSet<>();
        Set<String> declaredEnums = new HashSet<>();
        for (Cursor cursor : all.stream().filter(boundFiles::contains).toList()) {
            if (cursor.kind() == CursorKind.VARIABLE
                    && !cursor.initializer().exists()
                    && cursor.tokens().stream().noneMatch(token -> token.text().equals("extern"))) {
                defineOnce(cursor, defined);
            } else if (cursor.kind() != CursorKind.ENUM && cursor.kind() != CursorKind.MACRO) {
                declareEnum(cursor, declaredEnums);
            }
        }
    }

    private void renameKeywords(List<Cursor> all) throws IOException {
        // What a system header declares, as stdbool.h does, means the same in C++.
        Set<String> names = new HashSet<>(KEYWORDS);
        all.stream()
                .filter(cursor -> cursor.kind() == CursorKind.MACRO || !boundFiles.contains(cursor))
                .map(Cursor::name)
                .forEach(names::remove);
        for (String file : boundFiles.files()) {
            for (Token token : asC.tokens(file)) {
                if (!token.isKeyword() && names.contains(token.text())) {
                    edits.replace(token.location(), token.text().length(), "_" + token.text());
                }
            }
        }
    }

    /** C lets a variable be defined tentatively many times, and a constant without a value. */
    private void defineOnce(Cursor variable, Set<String> defined) throws IOException {
        if (variable.definition().initializer().exists() || !defined.add(variable.name())) {
            if (variable.hasInternalLinkage()) {
                edits.replace(variable, "");
            } else {
                edits.replace(variable.start(), 0, "extern ");
            }
        } else if (variable.type().canonical().isConst()) {
            edits.replace(variable.end(), 0, " = {}");
        }
    }

    /** C++ can name an enum before its definition only if both say how large it is. */
    private void declareEnum(Cursor declaration, Set<String> declared) throws IOException {
        for (Cursor reference : declaration.children(CursorKind.TYPE_REFERENCE)) {
            Cursor definition = reference.referenced().definition();
            boolean early = definition.kind() == CursorKind.ENUM
                    && definition
                            .location()
                            .file()
                            .equals(declaration.location().file())
                    && definition.start().offset() > declaration.end().offset();
            if (early && declared.add(definition.name())) {
                String head =
                        definition.name() + " : " + definition.enumIntegerType().spelling();
                edits.replace(declaration.start(), 0, "enum " + head + "; ");
                edits.replace(definition.location(), definition.name().length(), head);
            }
        }
    }
}
