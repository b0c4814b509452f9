package dev.gatun.cli;

import dev.gatun.request.Directive;
import dev.gatun.request.Directive.Kind;
import dev.gatun.request.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code gatun bind} that say what a preset's annotations would. */
final class DirectiveFlags {
    /** The list starts at the last equals sign that names follow, since {@code operator=} has one too. */
    private static final Pattern WITH_VALUES = Pattern.compile("(.+)=(-?[\\w:]+(?:,-?[\\w:]+)*)");

    @Option(
            names = "--only",
            paramLabel = "PATTERN",
            description = "Bind only the names that match, such as 'ns::Box*', and what they need.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--constants-of",
            paramLabel = "HEADER",
            description = "A header of which to bind only the constants.")
    private List<String> constantsOf = new ArrayList<>();

    @Option(
            names = "--rename",
            paramLabel = "CPP_NAME=JAVA_NAME",
            description = "The name that a type, a function or a variable has in Java.")
    private List<String> renamed = new ArrayList<>();

    @Option(names = "--skip", paramLabel = "CPP_NAME", description = "A declaration to leave unbound.")
    private List<String> skipped = new ArrayList<>();

    @Option(
            names = "--instantiate",
            paramLabel = "CPP_NAME",
            description = "A template instance to bind, such as 'ns::Box<float>'.")
    private List<String> instantiated = new ArrayList<>();

    @Option(
            names = "--internal",
            paramLabel = "NAMESPACE",
            description = "A namespace to bind only as far as others reach it.")
    private List<String> internal = new ArrayList<>();

    @Option(
            names = "--preferred-namespace",
            paramLabel = "NAMESPACE",
            description = "A namespace whose names win a clash.")
    private List<String> preferred = new ArrayList<>();

    @Option(
            names = "--smart-pointer",
            paramLabel = "TEMPLATE[=RETAIN]",
            description = "A library's own counting pointer.")
    private List<String> smartPointers = new ArrayList<>();

    @Option(
            names = "--owned-result",
            paramLabel = "FUNCTION",
            description = "The caller owns the object that it returns by pointer.")
    private List<String> ownedResults = new ArrayList<>();

    @Option(
            names = "--owned-text",
            paramLabel = "FUNCTION[=FREE]",
            description = "The caller must free the text that it returns, by default with free.")
    private List<String> ownedTexts = new ArrayList<>();

    @Option(
            names = "--frees",
            paramLabel = "TYPE[=FUNCTION,...]",
            description = "These functions, or none, free the handles of a C type.")
    private List<String> freed = new ArrayList<>();

    @Option(
            names = "--keeps",
            paramLabel = "FUNCTION[=P,...]",
            description = "It keeps these parameters, or all, after it returns.")
    private List<String> kept = new ArrayList<>();

    @Option(
            names = "--does-not-keep",
            paramLabel = "FUNCTION[=P,...]",
            description = "It keeps none of these parameters, or nothing.")
    private List<String> notKept = new ArrayList<>();

    @Option(
            names = "--consumes",
            paramLabel = "FUNCTION[=P,...]",
            description = "It takes over the objects that these parameters point to.")
    private List<String> consumed = new ArrayList<>();

    @Option(
            names = "--call-scoped",
            paramLabel = "FUNCTION",
            description = "It calls its function pointers only until it returns.")
    private List<String> callScoped = new ArrayList<>();

    @Option(
            names = "--thread-bound",
            paramLabel = "CLASS",
            description = "Only the thread that made such an object may destroy it.")
    private List<String> threadBound = new ArrayList<>();

    @Option(
            names = "--device-pointer",
            paramLabel = "FUNCTION[=P,...]",
            description = "These parameters, or all, point to device memory.")
    private List<String> onDevice = new ArrayList<>();

    @Option(names = "--critical", paramLabel = "FUNCTION", description = "It is short, and never blocks or calls back.")
    private List<String> critical = new ArrayList<>();

    @Mixin
    private StyleFlags style = new StyleFlags();

    private static Directive requireOneName(Directive rename) {
        if (rename.values().size() != 1) {
            throw new InputException(
                    "--rename " + rename.cppName() + " needs one name for Java, as in --rename old_name=newName");
        }
        return rename;
    }

    List<Directive> all() {
        return Stream.of(
                        plain(Kind.ONLY, only),
                        plain(Kind.CONSTANTS_OF, constantsOf),
                        plain(Kind.SKIP, skipped),
                        withValues(Kind.RENAME, renamed).map(DirectiveFlags::requireOneName),
                        style.all(),
                        plain(Kind.INSTANTIATE, instantiated),
                        plain(Kind.INTERNAL, internal),
                        plain(Kind.PREFERRED_NAMESPACE, preferred),
                        withValues(Kind.SMART_POINTER, smartPointers),
                        plain(Kind.OWNED_RESULT, ownedResults),
                        withValues(Kind.OWNED_TEXT, ownedTexts),
                        withValues(Kind.FREED_BY, freed),
                        withValues(Kind.KEPT_PARAMETER, kept),
                        withValues(Kind.NOT_KEPT_PARAMETER, notKept),
                        withValues(Kind.CONSUMED_PARAMETER, consumed),
                        plain(Kind.CALL_SCOPED, callScoped),
                        plain(Kind.THREAD_BOUND, threadBound),
                        withValues(Kind.DEVICE_POINTER, onDevice),
                        plain(Kind.CRITICAL, critical))
                .flatMap(each -> each)
                .toList();
    }

    static Stream<Directive> plain(Kind kind, List<String> names) {
        return names.stream().map(name -> new Directive(kind, name));
    }

    static Stream<Directive> withValues(Kind kind, List<String> arguments) {
        return arguments.stream().map(argument -> {
            Matcher list = WITH_VALUES.matcher(argument);
            return list.matches()
                    ? new Directive(kind, list.group(1), List.of(list.group(2).split(",", -1)))
                    : new Directive(kind, argument);
        });
    }
}
