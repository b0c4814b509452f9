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
            description = "Bind only the names that match, such as 'ns::Box*', and the types that they need.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--constants-of",
            paramLabel = "HEADER",
            description = "From this header, bind only the enumerators and the macros that are numbers.")
    private List<String> constantsOf = new ArrayList<>();

    @Option(
            names = "--rename",
            paramLabel = "CPP_NAME=JAVA_NAME",
            description = "Give a type, a function or a variable this name in Java.")
    private List<String> renamed = new ArrayList<>();

    @Option(
            names = "--skip",
            paramLabel = "CPP_NAME",
            description =
                    "Leave out a function, a class or a namespace. 'ns::f(int)' is one overload, and 'ns::f<>' is "
                            + "only the templates of that name.")
    private List<String> skipped = new ArrayList<>();

    @Option(
            names = "--instantiate",
            paramLabel = "CPP_NAME",
            description = "Bind an instance of a template: a class such as 'ns::Box<float>', a function such as "
                    + "'ns::f<int>', or a call such as 'ns::Layer(int, int)'.")
    private List<String> instantiated = new ArrayList<>();

    @Option(
            names = "--internal",
            paramLabel = "NAMESPACE",
            description = "From this namespace, bind only the types that other declarations use.")
    private List<String> internal = new ArrayList<>();

    @Option(
            names = "--preferred-namespace",
            paramLabel = "NAMESPACE",
            description = "When names of several namespaces clash in Java, those of this one stay unchanged.")
    private List<String> preferred = new ArrayList<>();

    @Option(
            names = "--smart-pointer",
            paramLabel = "TEMPLATE[=RETAIN]",
            description =
                    "Treat this class template like std::shared_ptr. If the count is in the object, RETAIN names the"
                            + " static member that makes a new reference from a raw pointer.")
    private List<String> smartPointers = new ArrayList<>();

    @Option(
            names = "--owned-result",
            paramLabel = "FUNCTION",
            description = "The caller owns the object that this function returns by pointer, so Java deletes it.")
    private List<String> ownedResults = new ArrayList<>();

    @Option(
            names = "--owned-text",
            paramLabel = "FUNCTION[=FREE]",
            description =
                    "The caller must free the text that this function returns. Java gets a String, and the original "
                            + "goes to the function FREE. Default: free.")
    private List<String> ownedTexts = new ArrayList<>();

    @Option(
            names = "--frees",
            paramLabel = "TYPE[=FUNCTION,...]",
            description =
                    "These functions free a handle of this C type, and close() calls the first. With no functions, "
                            + "nothing frees it.")
    private List<String> freed = new ArrayList<>();

    @Option(
            names = "--keeps",
            paramLabel = "FUNCTION[=P,...]",
            description =
                    "The function still uses these parameters after it returns, so Java keeps the arguments alive. "
                            + "Default: all its parameters.")
    private List<String> kept = new ArrayList<>();

    @Option(
            names = "--does-not-keep",
            paramLabel = "FUNCTION[=P,...]",
            description =
                    "The function does not keep these parameters, though Gatun would guess so. With no parameters, "
                            + "neither it nor its result keeps anything.")
    private List<String> notKept = new ArrayList<>();

    @Option(
            names = "--consumes",
            paramLabel = "FUNCTION[=P,...]",
            description = "The function takes over the objects that these parameters point to, so Java does not delete "
                    + "them. Default: all its parameters.")
    private List<String> consumed = new ArrayList<>();

    @Option(
            names = "--call-scoped",
            paramLabel = "FUNCTION",
            description = "The function calls its function pointers only until it returns, so they are freed then.")
    private List<String> callScoped = new ArrayList<>();

    @Option(
            names = "--thread-bound",
            paramLabel = "CLASS",
            description = "Only the thread that made an object of this class may destroy it, so the garbage collector "
                    + "never does.")
    private List<String> threadBound = new ArrayList<>();

    @Option(
            names = "--device-pointer",
            paramLabel = "FUNCTION[=P,...]",
            description =
                    "These parameters point to a GPU's memory, so they get no overload for a Java array. Default: "
                            + "all its pointers.")
    private List<String> onDevice = new ArrayList<>();

    @Option(
            names = "--critical",
            paramLabel = "FUNCTION",
            description = "The function is short, and never blocks or calls back into Java, so Gatun can call it in a "
                    + "cheaper way.")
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
