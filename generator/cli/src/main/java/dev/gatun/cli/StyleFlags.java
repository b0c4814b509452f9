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
            description = "Names and shapes as in Java, or as in the headers. Default: as in NAME.api, or else plain.")
    private List<String> style = new ArrayList<>();

    @Option(
            names = "--prefix",
            paramLabel = "PREFIX",
            description = "What the library's names start with, which Java style drops.")
    private List<String> prefixes = new ArrayList<>();

    @Option(
            names = "--status",
            paramLabel = "PATTERNS[=SUCCESS,...]",
            description =
                    "These functions return a status. Success is constants, nonnegative, nonzero, or a function that tells an error.")
    private List<String> statuses = new ArrayList<>();

    @Option(
            names = "--error-text",
            paramLabel = "FUNCTIONS",
            description = "These describe a failure, given the status, a handle or nothing.")
    private List<String> texts = new ArrayList<>();

    @Option(
            names = "--error-parameter",
            paramLabel = "PATTERNS=P[,FREE]",
            description = "These functions fail by filling in that parameter.")
    private List<String> errors = new ArrayList<>();

    @Option(
            names = "--output",
            paramLabel = "PATTERNS=P,...",
            description = "These parameters are only written to, and become the result.")
    private List<String> outputs = new ArrayList<>();

    @Option(
            names = "--length",
            paramLabel = "PATTERNS=POINTER,COUNT",
            description = "That pointer and its count are one array, buffer or string.")
    private List<String> lengths = new ArrayList<>();

    @Option(
            names = "--plain",
            paramLabel = "PATTERNS[=RULE,...]",
            description = "Turns off status, outputs, lengths or method, or all, for these functions.")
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
