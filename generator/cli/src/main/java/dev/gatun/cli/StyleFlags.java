package dev.gatun.cli;

import dev.gatun.request.Directive;
import dev.gatun.request.Directive.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The flags of {@code gatun bind} that choose the Java style, and correct what it infers. */
final class StyleFlags {
    @Option(
            names = "--style",
            paramLabel = "java|plain",
            description =
                    "With java, a C library gets methods, enums and exceptions. With plain, it keeps the names and "
                            + "shapes of its headers. Default: as in NAME.api, or else plain.")
    private List<String> style = new ArrayList<>();

    @Option(
            names = "--prefix",
            paramLabel = "PREFIX",
            description = "The prefix of the library's names, which Java style drops. Default: inferred.")
    private List<String> prefixes = new ArrayList<>();

    @Option(
            names = "--status",
            paramLabel = "PATTERNS[=SUCCESS,...]",
            description =
                    "These functions return a status, and a failure throws. Success is zero, or what SUCCESS says: a"
                            + " list of constants, nonnegative, nonzero, nonnull, or the name of a function that recognises an"
                            + " error. For example, 'db_step=DB_ROW,DB_DONE'.")
    private List<String> statuses = new ArrayList<>();

    @Option(
            names = "--error-text",
            paramLabel = "FUNCTIONS",
            description = "These functions give the message of a failure. Each takes the status, a handle or nothing.")
    private List<String> texts = new ArrayList<>();

    @Option(
            names = "--error-parameter",
            paramLabel = "PATTERNS=P[,FREE]",
            description =
                    "These functions report a failure by filling in the parameter P. FREE is the function that frees"
                            + " the error.")
    private List<String> errors = new ArrayList<>();

    @Option(
            names = "--output",
            paramLabel = "PATTERNS=P,...",
            description = "These functions only write to these parameters, which become the result in Java.")
    private List<String> outputs = new ArrayList<>();

    @Option(
            names = "--length",
            paramLabel = "PATTERNS=POINTER,COUNT",
            description = "In these functions, the pointer and the count become one array, buffer or string.")
    private List<String> lengths = new ArrayList<>();

    @Option(
            names = "--plain",
            paramLabel = "PATTERNS[=RULE,...]",
            description = "Turn off rules of the Java style for these functions: status, outputs, lengths or method. "
                    + "Default: all four.")
    private List<String> plain = new ArrayList<>();

    Stream<Directive> all() {
        return Stream.of(
                        DirectiveFlags.plain(Kind.STYLE, style),
                        forEachName(Kind.PREFIX, prefixes),
                        forEachName(Kind.STATUS, statuses),
                        forEachName(Kind.ERROR_TEXT, texts),
                        forEachName(Kind.ERROR_PARAMETER, errors),
                        forEachName(Kind.OUTPUT, outputs),
                        forEachName(Kind.LENGTH, lengths),
                        forEachName(Kind.PLAIN, plain))
                .flatMap(each -> each);
    }

    private static Stream<Directive> forEachName(Kind kind, List<String> arguments) {
        return DirectiveFlags.withValues(kind, arguments)
                .flatMap(said -> Stream.of(said.cppName().split(",", -1))
                        .map(name -> new Directive(kind, name.strip(), said.values())));
    }
}
