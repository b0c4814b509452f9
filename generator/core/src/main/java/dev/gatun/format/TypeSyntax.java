package dev.gatun.format;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A C++ type in format 2: the label of a {@code type} line or a built-in name, then its {@code :const}, stars and ampersands. */
final class TypeSyntax {
    private static final String CONST = ":const";
    private static final int MOST_SUFFIXES = 256;

    /** The built-in types need no line: {@code int}, {@code unsigned-long}, {@code size_t}. */
    static final Map<String, CppType> BUILT_IN =
            Stream.of(Builtin.values()).collect(Collectors.toUnmodifiableMap(TypeSyntax::word, type -> type));

    private TypeSyntax() {}

    static String write(CppType type, Function<CppType, String> labels) {
        return switch (type) {
            case CppType.Const(CppType inner) -> write(inner, labels) + CONST;
            case CppType.Pointer(CppType target) -> write(target, labels) + "*";
            case CppType.Reference reference -> write(reference.target(), labels) + (reference.rvalue() ? "&&" : "&");
            case Builtin builtin -> word(builtin);
            default -> labels.apply(type);
        };
    }

    static CppType read(String word, Map<String, CppType> labels) {
        Deque<UnaryOperator<CppType>> around = new ArrayDeque<>();
        String rest = word;
        while (!labels.containsKey(rest) && !BUILT_IN.containsKey(rest)) {
            String suffix = Stream.of("&&", "&", "*", CONST)
                    .filter(rest::endsWith)
                    .findFirst()
                    .filter(_ -> around.size() < MOST_SUFFIXES)
                    .orElseThrow(() -> new IllegalArgumentException("no type line defines '" + word + "'"));
            around.push(inner -> switch (suffix) {
                case CONST -> new CppType.Const(inner);
                case "*" -> new CppType.Pointer(inner);
                default -> new CppType.Reference(inner, suffix.equals("&&"));
            });
            rest = rest.substring(0, rest.length() - suffix.length());
        }
        CppType type = Objects.requireNonNull(labels.getOrDefault(rest, BUILT_IN.get(rest)));
        for (UnaryOperator<CppType> step : around) {
            type = step.apply(type);
        }
        return type;
    }

    private static String word(Builtin type) {
        return type.spelling().replace("std::", "").replace(' ', '-');
    }
}
