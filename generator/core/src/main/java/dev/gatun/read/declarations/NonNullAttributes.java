package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Written;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds {@code nonnull} and {@code _Nonnull}. Libclang exposes neither, but prints both with their macros expanded. */
final class NonNullAttributes {
    private static final Pattern ATTRIBUTE = Pattern.compile("(?:\\(\\(|\\[\\[gnu::)nonnull(?:\\(([\\d, ]*)\\))?");
    private static final Pattern QUALIFIER = Pattern.compile("[^(]*_Nonnull[\\w ]*");

    private static final Pattern NULLABLE = Pattern.compile("[^(]*_Nullable[\\w ]*");

    private NonNullAttributes() {}

    static Written written(Cursor function) {
        String head = function.printed().lines().findFirst().orElse("");
        String result = head.substring(0, Math.max(0, head.indexOf(function.name() + "(")));
        List<Cursor> parameters = function.parameters();
        return new Written(
                function.type().result().spelling(),
                result.contains("_Nonnull") || head.contains("returns_nonnull")
                        ? Written.Nullness.NON_NULL
                        : result.contains("_Nullable") ? Written.Nullness.NULLABLE : Written.Nullness.UNKNOWN,
                IntStream.range(0, parameters.size())
                        .filter(i ->
                                NULLABLE.matcher(parameters.get(i).printed()).matches())
                        .boxed()
                        .collect(Collectors.toSet()));
    }

    /** Returns whether the function forbids null for its pointer parameter at that index. */
    static boolean mark(Cursor function, int index) {
        List<Cursor> parameters = function.parameters();
        String own = parameters.get(index).printed();
        if (ATTRIBUTE.matcher(own).find() || QUALIFIER.matcher(own).matches()) {
            return true;
        }
        if (function.children(CursorKind.UNEXPOSED_ATTRIBUTE).isEmpty()) {
            return false;
        }
        String head = function.printed().lines().findFirst().orElse("");
        for (Cursor parameter : parameters) {
            head = head.replace(parameter.printed(), "");
        }
        // The attribute counts from one, and `this` with the rest. With no numbers it means every pointer.
        boolean hasThis = function.kind() != CursorKind.FUNCTION && !function.is(Cursor.Is.STATIC_METHOD);
        String position = Integer.toString(index + (hasThis ? 2 : 1));
        return ATTRIBUTE
                .matcher(head)
                .results()
                .map(attribute -> attribute.group(1))
                .anyMatch(numbers -> numbers == null
                        || numbers.isEmpty()
                        || List.of(numbers.split(", ")).contains(position));
    }
}
