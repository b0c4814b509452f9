package dev.gatun.cpp;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes apart the spelling of a type, as far as a stored API needs: its references, pointers and {@code const}. */
public final class Spellings {
    private static final Map<String, Builtin> BUILT_IN =
            Stream.of(Builtin.values()).collect(Collectors.toMap(Builtin::spelling, type -> type));

    private Spellings() {}

    /** Returns the {@linkplain CppType#stored stored} type that has this spelling. */
    public static CppType parse(String spelling) {
        if (spelling.endsWith("&&")) {
            return new CppType.Reference(parse(without(spelling, "&&")), true);
        }
        if (spelling.endsWith("&")) {
            return new CppType.Reference(parse(without(spelling, "&")), false);
        }
        if (spelling.endsWith("*")) {
            return new CppType.Pointer(parse(without(spelling, "*")));
        }
        if (spelling.endsWith("* const")) {
            return new CppType.Const(parse(without(spelling, " const")));
        }
        if (spelling.startsWith("const ")) {
            return new CppType.Const(parse(spelling.substring("const ".length())));
        }
        return BUILT_IN.containsKey(spelling) ? BUILT_IN.get(spelling) : new CppType.Spelled(spelling);
    }

    private static String without(String text, String suffix) {
        return text.substring(0, text.length() - suffix.length());
    }
}
