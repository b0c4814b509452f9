package dev.gatun.request;

import java.util.List;
import java.util.Set;

/**
 * Something that a flag or a preset says about a C++ name, and that no compiler could know.
 *
 * @param cppName a qualified name; a function's covers all its overloads, and a template's all its instances
 * @param values what the kind needs besides the name
 * @param inherited whether another library's preset says it, so that it need match nothing here
 */
public record Directive(Kind kind, String cppName, List<String> values, boolean inherited) {
    public Directive(Kind kind, String cppName, List<String> values) {
        this(kind, cppName, values, false);
    }

    public Directive(Kind kind, String cppName) {
        this(kind, cppName, List.of());
    }

    /** Returns whether it is written as a pattern or a list of names, though its kind takes only one name. */
    public boolean isMistakenForPattern() {
        return cppName.matches("[\\w:]*[*,][\\w:*,]*")
                && !cppName.contains("operator")
                && !Set.of(Kind.ONLY, Kind.STATUS, Kind.ERROR_PARAMETER, Kind.OUTPUT, Kind.LENGTH, Kind.PLAIN)
                        .contains(kind);
    }

    public enum Kind {
        /** Leave the declaration unbound. */
        SKIP,
        /** The name is a pattern. Bind only what one matches, and what that needs. */
        ONLY,
        /** The name is the end of a header's path. Bind only its enumerators, and its macros that are numbers. */
        CONSTANTS_OF,
        /** Bind the namespace, or every one of that simple name, only as far as other declarations reach it. */
        INTERNAL,
        /** What the namespace declares keeps its plain Java name in a clash. */
        PREFERRED_NAMESPACE,
        /** Bind {@code ns::Box<float>}, {@code ns::f<int>} or the call {@code ns::Layer(int, int)}. */
        INSTANTIATE,
        /** The one value is the Java name of the type, function or variable. */
        RENAME,
        /** The values are the C++ result type, then the parameter types, of a macro or a variadic function. */
        SIGNATURE,
        /** Java may override the virtual methods of this class though it is not abstract. */
        VIRTUALIZE,
        /** The class gets no constructors. */
        PURIFY,
        /** The fields of the class get no setters. */
        IMMUTABLE,
        /** The function, or each one of the class, is bound with all its parameters only. */
        SKIP_DEFAULTS,
        /** The class template is a reference-counting pointer, mapped like {@code std::shared_ptr}. A value names its way to count a raw pointer. */
        SMART_POINTER,
        /** The caller owns the object that the function returns by pointer. */
        OWNED_RESULT,
        /** The caller must free the text that the function returns, with the function that the value names or with {@code free}. */
        OWNED_TEXT,
        /** The values are the functions that free a C handle of the type. {@code close()} calls the first. */
        FREED_BY,
        /** The function keeps the parameters that the values name, so they must outlast the call. */
        KEPT_PARAMETER,
        /** Neither the function nor its result keeps the parameters that the values name, or with no value anything. */
        NOT_KEPT_PARAMETER,
        /** The function deletes the objects that the parameters named by the values point to, sooner or later. */
        CONSUMED_PARAMETER,
        /** The function calls its function pointers only until it returns. */
        CALL_SCOPED,
        /** Objects of the class must be destroyed on the thread that made them, so the collector never frees them. */
        THREAD_BOUND,
        /** The parameters that the values name, or all with no value, point to device memory: no array overload. */
        DEVICE_POINTER,
        /** The function is short, and never blocks or calls back. */
        CRITICAL,
        /** The name is {@code java} or {@code plain}. */
        STYLE,
        /** In Java style, the library's names start with this one. */
        PREFIX,
        /** The name is a pattern, as for the next four. The result is a status, and the values say what means success. */
        STATUS,
        /** The call fails by filling in the parameter that the first value names. A second names what frees that. */
        ERROR_PARAMETER,
        /** The values name parameters that are only written to. */
        OUTPUT,
        /** The values name pointers, each followed by its count. */
        LENGTH,
        /** The rules of Java style that the values name, or all, are off. */
        PLAIN,
        /** The function describes a failure. */
        ERROR_TEXT,
        /** The name is an option of a preset that has no effect here, and the one value says what to do in its place. */
        NOT_CARRIED_OVER
    }
}
