package dev.gatun.read;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Diagnostic;
import dev.gatun.clang.TranslationUnit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A queue of questions to the compiler, answered a round at a time. */
final class Probes {
    private final Path file;
    private final List<String> arguments;
    private List<Answer> queue = new ArrayList<>();
    private boolean mayHaveHiddenFailures;

    /** What the compiler made of one probe. Its cursors last only while it is being handled. */
    static final class Answer {
        private final String text;
        private final Consumer<Answer> handler;
        private final List<Cursor> declarations = new ArrayList<>();
        private @Nullable String error;
        private boolean failedElsewhere;

        private Answer(String text, Consumer<Answer> handler) {
            this.text = text;
            this.handler = handler;
        }

        Optional<String> error() {
            return Optional.ofNullable(error);
        }

        /** Returns whether an error lay in something that the probe instantiated, which others may share. */
        boolean failedElsewhere() {
            return failedElsewhere;
        }

        Optional<Cursor> find(Predicate<Cursor> wanted) {
            return declarations.stream()
                    .flatMap(top -> top.find(wanted).stream())
                    .findFirst();
        }

        /** Returns what the probe's namespace holds. */
        List<Cursor> declarations() {
            return declarations.stream().flatMap(top -> top.children().stream()).toList();
        }

        /** Returns the valid declaration of that name. */
        Optional<Cursor> declared(String name) {
            return declarations().stream()
                    .filter(cursor -> cursor.name().equals(name) && !cursor.is(Cursor.Is.INVALID))
                    .findFirst();
        }

        /** Returns the function that the outermost call picks. */
        Optional<Cursor> callee() {
            return error != null
                    ? Optional.empty()
                    : find(cursor -> cursor.kind() == CursorKind.CALL)
                            .map(Cursor::referenced)
                            .filter(Cursor::exists);
        }
    }

    Probes(Path file, List<String> arguments) {
        this.file = file;
        this.arguments = arguments;
    }

    /** Asks about declarations, which get a namespace of their own. */
    void ask(String declarations, Consumer<Answer> handler) {
        askAtTopLevel("namespace gatun_p" + queue.size() + " { " + declarations + " }", handler);
    }

    /** Asks which function a call picks, without instantiating its body. */
    void askCall(String call, Consumer<Answer> handler) {
        ask("using gatun_t = decltype(" + call + ");", handler);
    }

    void askAtTopLevel(String text, Consumer<Answer> handler) {
        queue.add(new Answer(text, handler));
    }

    /** Answers what has been asked so far, and returns whether there was anything. */
    boolean round() {
        List<Answer> answers = queue;
        if (answers.isEmpty()) {
            return false;
        }
        queue = new ArrayList<>();
        Batches.run(
                answers, Batches.WORKERS + 1, (batch, number) -> batch(number).parse(batch), Parsed::handle);
        mayHaveHiddenFailures |= answers.stream().anyMatch(Answer::failedElsewhere);
        return true;
    }

    /** Returns whether an instantiation has failed, which only the first probe that needed it was told. */
    boolean mayHaveHiddenFailures() {
        return mayHaveHiddenFailures;
    }

    /** Answers what has been asked so far in one unit, for probes that use each other's declarations. */
    void roundInOneUnit() {
        List<Answer> answers = queue;
        queue = new ArrayList<>();
        parse(answers).handle();
    }

    /** Returns an empty queue with a file of its own, which another thread can use. */
    Probes batch(int number) {
        return new Probes(file.resolveSibling("probes" + number + ".cpp"), arguments);
    }

    private record Parsed(TranslationUnit unit, List<Answer> answers) {
        void handle() {
            try (unit) {
                answers.forEach(answer -> answer.handler.accept(answer));
            }
        }
    }

    private Parsed parse(List<Answer> answers) {
        NavigableMap<Integer, Answer> byLine = new TreeMap<>();
        StringBuilder source = new StringBuilder();
        int line = 1;
        for (Answer answer : answers) {
            byLine.put(line, answer);
            source.append(answer.text).append('\n');
            line += (int) answer.text.chars().filter(c -> c == '\n').count() + 1;
        }
        try {
            TranslationUnit unit = TranslationUnit.ofSource(Files.writeString(file, source), arguments);
            attribute(unit.errors(), byLine);
            for (Cursor top : unit.root().children()) {
                if (!top.kind().isFunction() && isHere(top.location().file())) {
                    at(byLine, top.location().line()).declarations.add(top);
                }
            }
            return new Parsed(unit, answers);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Clang prints the chain of instantiations once, so an error without one belongs with the error before. */
    private void attribute(List<Diagnostic> errors, NavigableMap<Integer, Answer> byLine) {
        Answer blamed = null;
        for (Diagnostic error : errors) {
            Diagnostic cause = isHere(error.location().file()) ? error : null;
            for (Diagnostic note : error.notes()) {
                if (isHere(note.location().file())
                        && (cause == null || note.message().endsWith("requested here"))) {
                    cause = note;
                }
            }
            if (cause != null) {
                blamed = at(byLine, cause.location().line());
            }
            if (blamed != null) {
                blamed.error = blamed.error == null ? error.message() : blamed.error;
                blamed.failedElsewhere |= !isHere(error.location().file());
            }
        }
    }

    private boolean isHere(String fileName) {
        return fileName.equals(file.toString());
    }

    private static Answer at(NavigableMap<Integer, Answer> byLine, int line) {
        return Objects.requireNonNull(byLine.floorEntry(line)).getValue();
    }
}
