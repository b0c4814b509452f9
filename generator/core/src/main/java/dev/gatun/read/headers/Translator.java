package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.Diagnostic;
import dev.gatun.clang.Location;
import dev.gatun.clang.TranslationUnit;
import dev.gatun.read.c.CHeaders;
import dev.gatun.read.c.Prelude;
import dev.gatun.read.c.Translation;
import dev.gatun.read.macros.MacroTable;
import dev.gatun.request.Dialect;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads the headers as C, and parses the C++ that is printed from them. */
final class Translator {
    private Translator() {}

    static ParsedHeaders translate(HeaderParser parser) throws IOException {
        String include = HeaderIncludes.include(parser.supportHeader("c"));
        Prelude prelude;
        try (TranslationUnit unit = parser.parseCpp("prelude.hpp", include)) {
            prelude = new Prelude(PreludeClashes.globals(unit.root()));
        }
        BoundFiles boundFiles;
        CHeaders headers;
        try (TranslationUnit asC = parser.parseAsC()) {
            if (!asC.errors().isEmpty()) {
                throw parser.failure("The headers do not compile as C", asC.errors());
            }
            List<Cursor> topLevel = asC.root().children();
            boundFiles = parser.boundFiles(topLevel, parser.fileOfC());
            headers = CHeaders.probe(
                    parser.fileOfC(), parser.argumentsOfC(), new MacroTable(topLevel), boundFiles::contains);
        }
        Translation translation = new Translation(headers, prelude);
        while (true) {
            Path file =
                    translation.writeForReading(parser.work().resolve("declarations" + Location.PREPROCESSED), include);
            ParsedHeaders parsed = parser.parse(
                    new ParsedHeaders.View(
                            Dialect.C_TRANSLATED,
                            HeaderIncludes.include(file),
                            translation.clashes(),
                            List.of("-ferror-limit=0"),
                            translation.unbound(),
                            translation),
                    boundFiles);
            List<Diagnostic> errors = parsed.unit().errors();
            if (errors.isEmpty()) {
                return parsed;
            }
            parsed.unit().close();
            // An error is formatted with its real place, whatever the #line directives say.
            if (!translation.mend(errors, error -> error.formatted().startsWith(HeaderIncludes.spelling(file)))) {
                translation.close();
                throw parser.failure("The headers are valid C, but the C++ that Gatun printed for them is not", errors);
            }
        }
    }
}
