package dev.gatun.stub;

import dev.gatun.cpp.Undefined;
import dev.gatun.cpp.Undefined.Place;
import dev.gatun.cpp.Undefined.Role;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The two ways to define one declaration, each on one line. Either may be missing.
 *
 * @param typed an ordinary definition, from which the compiler also makes vtables, typeinfo and thunks
 * @param labelled one that has the right symbol and nothing else, and so needs no header and constructs no member
 * @param macro a name to undefine first
 */
record Definition(String display, String typed, String labelled, String macro) {
    /** How much an array of unknown length gets. */
    private static final int UNKNOWN_SIZE = 4096;

    /** What a stub's definitions have in common. Labels are GCC's and clang's, and MSVC has none. */
    record Style(String library, boolean hasLabels) {}

    static Definition of(Undefined undefined, Style style) {
        String display = undefined.display();
        return switch (undefined) {
            case Undefined.Callable function -> of(function, style);
            case Undefined.Datum datum -> of(datum, style);
            case Undefined.Incomplete type -> new Definition(display, key(type.union()) + display + " {};", "", "");
            case Undefined.Instance type ->
                new Definition(display, "template " + key(type.union()) + display + ";", "", "");
            case Undefined.Unstubbable _ -> new Definition(display, "", "", "");
        };
    }

    Definition withoutTyped() {
        return new Definition(display, "", labelled, macro);
    }

    private static Definition of(Undefined.Callable function, Style style) {
        String message = Texts.message(function.display(), style.library());
        boolean noexcept = function.signature().endsWith(" noexcept");
        String refusal = "gatun::stub::" + (noexcept ? "give_up(" : "refuse(") + message + ");";
        String type = "gatun::stub::Id<" + function.result() + ">";
        String body = switch (function.role()) {
            case MAY_THROW -> refusal;
            case CONSTRUCTOR -> noexcept ? "" : refusal;
            case DESTRUCTOR -> "";
            case NOEXCEPT ->
                "return gatun::stub::result<"
                        + (function.result().isEmpty()
                                ? function.place().simple().substring("operator ".length())
                                : type)
                        + ">(0, " + message + ");";
            case C_FUNCTION -> cBody(type, function.resultFields(), message);
        };
        Place place = function.place();
        String typed = within(
                place,
                (function.role() == Role.C_FUNCTION ? "GATUN_STUB_EXPORT " : "")
                        + (function.result().isEmpty()
                                ? place.name() + function.signature()
                                : "auto " + place.name() + function.signature() + " -> " + type)
                        + " { " + body + " }");
        String labelledBody = function.role() == Role.DESTRUCTOR
                ? ""
                : function.role() == Role.C_FUNCTION ? "gatun::stub::give_up(" + message + ");" : refusal;
        String labelled = labels(function.symbols(), style).stream()
                .map(label -> "void %s() %s; void %1$s() { %s }".formatted(label.name(), label.asm(), labelledBody))
                .collect(Collectors.joining(" "));
        // An ordinary constructor would first run those of its bases and members, which may be stubs too.
        boolean byLabel = function.role() == Role.CONSTRUCTOR && !noexcept && !labelled.isEmpty();
        return new Definition(function.display(), byLabel ? "" : typed, labelled, place.simple());
    }

    /** A zeroed struct would often mean success. */
    private static String cBody(String type, List<String> fields, String message) {
        String arguments = "(gatun_stub_value, " + message + ");";
        if (fields.isEmpty()) {
            return "return gatun::stub::result<" + type + ">" + arguments;
        }
        return fields.stream()
                .map(field -> "gatun_r.%s = gatun::stub::result<decltype(gatun_r.%1$s)>%s ".formatted(field, arguments))
                .collect(Collectors.joining("", "std::remove_cv_t<" + type + "> gatun_r{}; ", "return gatun_r;"));
    }

    private static Definition of(Undefined.Datum datum, Style style) {
        Place place = datum.place();
        String storage = datum.threadLocal() ? "thread_local " : "";
        String typed = within(place, storage + datum.type() + " " + place.name() + (datum.initialised() ? ";" : "{};"));
        long size = datum.size() > 0 ? datum.size() : UNKNOWN_SIZE;
        String labelled = labels(datum.symbols(), style).stream()
                .map(label -> "alignas(64) %schar %s[%d] %s = {};".formatted(storage, label.name(), size, label.asm()))
                .collect(Collectors.joining(" "));
        boolean byLabel = !(datum.constructible() && datum.size() > 0) && !labelled.isEmpty();
        return new Definition(datum.display(), byLabel ? "" : typed, labelled, place.simple());
    }

    private record Label(String name, String asm) {}

    private static List<Label> labels(List<String> symbols, Style style) {
        return symbols.stream()
                .filter(_ -> style.hasLabels())
                .distinct()
                .map(symbol -> new Label(
                        "gatun_stub_" + symbol.replaceAll("\\W", "_"), "__asm__(" + Texts.literal(symbol) + ")"))
                .toList();
    }

    private static String within(Place place, String definition) {
        return place.namespaces().stream()
                        .map(name -> "namespace " + name + " { ")
                        .collect(Collectors.joining())
                + (place.template().isEmpty() ? "" : place.template() + " ")
                + definition
                + " }".repeat(place.namespaces().size());
    }

    private static String key(boolean union) {
        return union ? "union " : "struct ";
    }
}
