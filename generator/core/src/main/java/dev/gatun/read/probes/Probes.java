package dev.gatun.read.probes;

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
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A queue of probes. Each is asked with a handler, which runs in the next {@link #round} and may ask more. */
public final class Probes {
    /**
     * A deliberate error, written after each probe to tell whose errors are whose. Clang puts off some instantiations
     * to the end of the file, such as what a {@code constexpr} function calls, and their errors do not name the probe.
     * But it does them in order, so the nameless errors before a mark belong to the probe that the mark follows.
     */
    private static final String MARK =
            "template <int gatun_N> void gatun_mark#() { static_assert(gatun_N < 0, \"gatun_mark\"); } auto gatun_marked# = &gatun_mark#<0>;\n";

    private final Path file;
    private final List<String> arguments;
    private final UnaryOperator<Consumer<Answer>> guard;
    private List<Answer> queue = new ArrayList<>();
    private boolean mayHaveHiddenFailures;

    /** What the compiler made of one probe. Its cursors last only while it is being handled. */
    public static final class Answer {
        private final String text;
        private final Consumer<Answer> handler;
        private final List<Cursor> declarations = new ArrayList<>();
        private @Nullable String error;
        private final List<Diagnostic> errorsElsewhere = new ArrayList<>();

        private Answer(String text, Consumer<Answer> handler) {
            this.text = text;
            this.handler = handler;
        }

        public Optional<String> error() {
            return Optional.ofNullable(error);
        }

        /** Returns whether an error lay in something that the probe instantiated, which others may share. */
        public boolean failedElsewhere() {
            return !errorsElsewhere.isEmpty();
        }

        public Optional<Cursor> find(Predicate<Cursor> wanted) {
            return declarations.stream()
                    .flatMap(top -> top.find(wanted).stream())
                    .findFirst();
        }

        /** Returns what the probe's namespace holds. */
        public List<Cursor> declarations() {
            return declarations.stream().flatMap(top -> top.children().stream()).toList();
        }

        /** Returns the valid declaration of that name. */
        public Optional<Cursor> declared(String name) {
            return declarations().stream()
                    .filter(cursor -> cursor.name().equals(name) && !cursor.is(Cursor.Is.INVALID))
                    .findFirst();
        }

        /** Returns the function that the outermost call picks. */
        public Optional<Cursor> callee() {
            return error != null
                    ? Optional.empty()
                    : find(cursor -> cursor.kind() == CursorKind.CALL)
                            .map(Cursor::referenced)
                            .filter(Cursor::exists);
        }
    }

    /** Each handler is passed through {@code guard} when its probe is asked. */
    public Probes(Path file, List<String> arguments, UnaryOperator<Consumer<Answer>> guard) {
        this.guard = guard;
        this.file = file;
        this.arguments = arguments;
    }

    /** Asks about declarations, which get a namespace of their own. */
    public void ask(String declarations, Consumer<Answer> handler) {
        askAtTopLevel("namespace gatun_p" + queue.size() + " { " + declarations + " }", handler);
    }

    /** Asks which function a call picks, without instantiating its body. */
    public void askCall(String call, Consumer<Answer> handler) {
        ask("using gatun_t = decltype(" + call + ");", handler);
    }

    public void askAtTopLevel(String text, Consumer<Answer> handler) {
        queue.add(new Answer(text, guard.apply(handler)));
    }

    /** Answers what has been asked so far, and returns whether there was anything. */
    public boolean round() {
        List<Answer> answers = queue;
        if (answers.isEmpty()) {
            return false;
        }
        queue = new ArrayList<>();
        Batches.run(
                answers, Batches.WORKERS + 1, (batch, number) -> batch(number).parse(batch, false), Parsed::handle);
        mayHaveHiddenFailures |= answers.stream().anyMatch(Answer::failedElsewhere);
        return true;
    }

    /** Returns whether an instantiation has failed. If so, later probes that needed it may have passed wrongly. */
    public boolean mayHaveHiddenFailures() {
        return mayHaveHiddenFailures;
    }

    /** Answers what has been asked so far in one unit, for probes that use each other's declarations. */
    void roundInOneUnit() {
        List<Answer> answers = queue;
        queue = new ArrayList<>();
        Parsed parsed = parse(answers, true);
        shareFailures(answers);
        parsed.handle();
    }

    /** Returns an empty queue with a file of its own, which another thread can use. */
    Probes batch(int number) {
        return new Probes(file.resolveSibling("probes" + number + ".cpp"), arguments, UnaryOperator.identity());
    }

    private record Parsed(TranslationUnit unit, List<Answer> answers) {
        void handle() {
            try (unit) {
                answers.forEach(answer -> answer.handler.accept(answer));
            }
        }
    }

    private Parsed parse(List<Answer> answers, boolean marked) {
        NavigableMap<Integer, Answer> byLine = new TreeMap<>();
        StringBuilder source = new StringBuilder();
        int line = 1;
        for (Answer answer : answers) {
            byLine.put(line, answer);
            String text = answer.text + "\n" + (marked ? MARK.replace("#", Integer.toString(line)) : "");
            source.append(text);
            line += (int) text.chars().filter(c -> c == '\n').count();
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

    /**
     * Gives each error to the probe that caused it, by the lines that the error and its notes point to. Of several
     * errors in one instantiation only the first has such notes, so one without them goes where the last one did.
     */
    private void attribute(List<Diagnostic> errors, NavigableMap<Integer, Answer> byLine) {
        Answer blamed = null;
        List<Diagnostic> beforeTheMark = new ArrayList<>();
        for (Diagnostic error : errors) {
            Optional<Answer> cause =
                    causeOf(error).map(found -> at(byLine, found.location().line()));
            if (cause.isPresent() && error.message().endsWith(": gatun_mark")) {
                beforeTheMark.forEach(orphan -> blame(cause.get(), orphan));
                beforeTheMark.clear();
                blamed = null;
            } else if (cause.isPresent()) {
                blamed = cause.get();
                blame(blamed, error);
            } else if (blamed == null || error.notes().stream().anyMatch(Probes::isRequest)) {
                beforeTheMark.add(error);
            } else {
                blame(blamed, error);
            }
        }
    }

    private Optional<Diagnostic> causeOf(Diagnostic error) {
        Diagnostic cause = isHere(error.location().file()) ? error : null;
        for (Diagnostic note : error.notes()) {
            // A precompiled header counts as included from the first line.
            if (isHere(note.location().file())
                    && !note.message().startsWith("in file included from")
                    && (cause == null || isRequest(note))) {
                cause = note;
            }
        }
        return Optional.ofNullable(cause);
    }

    private static boolean isRequest(Diagnostic note) {
        return note.message().endsWith("requested here");
    }

    private void blame(Answer answer, Diagnostic error) {
        answer.error = answer.error == null ? error.message() : answer.error;
        if (!isHere(error.location().file())) {
            answer.errorsElsewhere.add(error);
        }
    }

    private static void shareFailures(List<Answer> answers) {
        FailedFunctions failed = new FailedFunctions();
        answers.forEach(answer -> answer.errorsElsewhere.forEach(error -> failed.add(answer.declarations, error)));
        for (Answer answer : answers) {
            if (answer.error == null) {
                answer.error = failed.errorOf(answer.text, answer.declarations).orElse(null);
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
