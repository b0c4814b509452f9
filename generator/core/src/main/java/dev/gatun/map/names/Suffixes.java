package dev.gatun.map.names;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.StandardTypes;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that tell apart overloads which Java's types do not. */
public final class Suffixes {
    private static final Set<String> NOISE =
            Set.of("", "const", "volatile", "restrict", "__restrict", "struct", "class", "union", "enum", "typename");
    private static final Set<String> BUILT_IN =
            Set.of("signed", "unsigned", "char", "short", "int", "long", "double", "ptr");

    private Suffixes() {}

    /** Returns a parameter's type as it was written, such as {@code size_t} or {@code uint_ptr}. */
    public static String ofParameter(Function.Parameter parameter) {
        String text = parameter.written().replaceAll("\\w*::|\\(.*", "").replaceAll("\\*|\\[.*?]", " ptr ");
        var words = Stream.of(text.split("[^\\p{L}\\p{N}_]+", -1))
                .filter(word -> !NOISE.contains(word))
                .toList();
        // Clang's spelling of a substituted type differs between platforms, and the model's does not.
        return BUILT_IN.containsAll(words) ? ofType(parameter.type()) : String.join("_", words);
    }

    private static String ofType(CppType type) {
        return switch (type.bare()) {
            case Builtin builtin -> JavaBuiltins.suffix(builtin);
            case CppType.Pointer(CppType target) -> ofType(target) + "_ptr";
            default -> "function";
        };
    }

    /** Returns a template argument as it ends a name such as {@code item_float}. */
    public static String ofArgument(CppType type, TypeNames names) {
        return switch (type) {
            case Builtin builtin when builtin == Builtin.INT64 -> "long";
            case Builtin builtin when builtin == Builtin.UINT64 -> "ulong";
            case Builtin builtin -> JavaBuiltins.suffix(builtin);
            case CppType.Value(String value) when value.matches("\\w+") -> value;
            default -> StandardTypes.isString(type) ? "string" : names.part(type);
        };
    }

    public static String join(Stream<String> words) {
        return words.map(word -> "_" + word).collect(Collectors.joining());
    }
}
