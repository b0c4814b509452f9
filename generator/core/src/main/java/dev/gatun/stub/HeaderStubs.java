package dev.gatun.stub;

import dev.gatun.cpp.Undefined;
import dev.gatun.read.symbols.UndefinedReader;
import dev.gatun.request.InputException;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Reporter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes the stubs of what headers declare. A definition that the compiler rejects falls back on its label. */
final class HeaderStubs {
    private static final String SUPPORT = "gatun_stub.hpp";
    private static final String TYPED = "gatun_stubs.cpp";
    private static final Pattern BLAMED_LINE = Pattern.compile(
            Pattern.quote(TYPED) + "[:(](\\d+)(?::\\d+)?\\)?:.*(?:error|required from|requested here|see reference)");

    private final OptionalLibrary library;
    private final UndefinedReader.Reading reading;
    private final List<Definition> definitions;
    private final Map<String, String> whyNot = new HashMap<>();
    private final Path folder;

    HeaderStubs(OptionalLibrary library, UndefinedReader.Reading reading, boolean hasLabels, Path folder) {
        this.library = library;
        this.reading = reading;
        this.folder = folder;
        Definition.Style style = new Definition.Style(library.label(), hasLabels);
        definitions = reading.undefined().stream()
                .sorted(Comparator.comparingInt(HeaderStubs::order))
                .map(undefined -> Definition.of(undefined, style))
                .collect(Collectors.toCollection(ArrayList::new));
        for (Undefined undefined : reading.undefined()) {
            if (undefined instanceof Undefined.Unstubbable(String display, String why)) {
                whyNot.put(display, why);
            }
        }
    }

    private static int order(Undefined undefined) {
        return undefined instanceof Undefined.Incomplete ? 0 : undefined instanceof Undefined.Instance ? 2 : 1;
    }

    /** {@code compiler} returns the diagnostics of a file that does not compile. */
    StubSources write(Function<Path, Optional<String>> compiler, Reporter reporter) throws IOException {
        try (InputStream support = Objects.requireNonNull(HeaderStubs.class.getResourceAsStream(SUPPORT))) {
            Files.copy(support, folder.resolve(SUPPORT), StandardCopyOption.REPLACE_EXISTING);
        }
        Path typed = folder.resolve(TYPED);
        while (true) {
            Map<Integer, Integer> definitionAtLine = writeTyped(typed);
            Optional<String> errors = compiler.apply(typed);
            if (errors.isEmpty()) {
                break;
            }
            fallBack(errors.get(), definitionAtLine);
        }
        List<String> labelled = new ArrayList<>(List.of(Texts.BANNER, "#include \"" + SUPPORT + "\""));
        int count = 0;
        for (Definition definition : definitions) {
            if (definition.typed().isEmpty() && definition.labelled().isEmpty()) {
                reporter.warn(definition.display() + " has no stub: " + whyNot.get(definition.display()));
                continue;
            }
            count++;
            if (definition.typed().isEmpty()) {
                labelled.add(definition.labelled());
            }
        }
        return new StubSources(
                List.of(typed, Files.write(folder.resolve("gatun_labels.cpp"), labelled)), count, reading.silent());
    }

    private Map<Integer, Integer> writeTyped(Path file) throws IOException {
        List<String> lines = new ArrayList<>(List.of(Texts.BANNER, "#include \"" + SUPPORT + "\""));
        lines.addAll(Texts.EXPORT.lines().toList());
        lines.addAll(reading.includes().lines().toList());
        lines.add("static constexpr long long gatun_stub_value = static_cast<long long>(" + library.returns() + ");");
        Map<Integer, Integer> definitionAtLine = new HashMap<>(Map.of(lines.size(), -1));
        for (int i = 0; i < definitions.size(); i++) {
            Definition definition = definitions.get(i);
            if (!definition.typed().isEmpty()) {
                if (definition.macro().matches("[A-Za-z_]\\w*")) {
                    lines.add("#undef " + definition.macro());
                }
                lines.add(definition.typed());
                definitionAtLine.put(lines.size(), i);
            }
        }
        Files.write(file, lines);
        return definitionAtLine;
    }

    private void fallBack(String errors, Map<Integer, Integer> definitionAtLine) {
        List<Integer> blamed = BLAMED_LINE
                .matcher(errors)
                .results()
                .map(match -> Integer.valueOf(match.group(1)))
                .filter(definitionAtLine::containsKey)
                .map(definitionAtLine::get)
                .toList();
        if (blamed.contains(-1)) {
            throw new InputException("a stub cannot return " + library.returns() + ", which is no integer constant of "
                    + String.join(", ", library.headers()));
        }
        if (blamed.isEmpty()) {
            throw new InputException("the C++ compiler cannot compile the headers to stub:\n" + errors);
        }
        for (int index : blamed) {
            whyNot.put(definitions.get(index).display(), "its definition does not compile");
            definitions.set(index, definitions.get(index).withoutTyped());
        }
    }
}
