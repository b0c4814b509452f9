package dev.gatun.format;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CArray;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Compound;
import dev.gatun.crossing.ConstReference;
import dev.gatun.crossing.Converted;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.EditableText;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.EnumFlags;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.NoValue;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.Several;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Variadic;
import dev.gatun.crossing.VectorAsView;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Makes up the short names by which the lines of the file refer to C++ types and to forms. A label comes from what it
 * stands for and is never a running number, so a new declaration leaves the other lines as they are. Readers take labels as they come, so how they are made is no part of the format.
 */
final class Labels {
    private static final int LONGEST = 72;
    private static final Pattern NOISE = Pattern.compile("\\b(?:const|struct|class|union|enum)\\b|\\w*::|[ :]");
    private static final Set<CppType> USUAL_NUMBERS = Set.of(
            Builtin.BOOL,
            Builtin.SIGNED_CHAR,
            Builtin.SHORT,
            Builtin.INT,
            Builtin.INT64,
            Builtin.FLOAT,
            Builtin.DOUBLE);

    private Labels() {}

    /** Labels each type by its Java name, or else by its spelling without namespaces. */
    static Map<CppType, String> ofTypes(Set<CppType> types, Map<CppType, String> javaNames) {
        Function<CppType, String> wish = type -> {
            String plain = javaNames.containsKey(type)
                    ? javaNames.get(type).replace(":", "")
                    : NOISE.matcher(type.spelling().replace("basic_string<char>", "string"))
                            .replaceAll("");
            return plain.endsWith("*") || plain.endsWith("&") ? plain + "_" : plain;
        };
        return distinct(types, wish, CppType::spelling, TypeSyntax.BUILT_IN::containsKey);
    }

    /** Labels each form by its Java type and, after a colon, how C++ has it: {@code long:size_t}, {@code Point:const&}. */
    static Map<Crossing, String> ofForms(Map<Crossing, String> definitions, Function<CppType, String> types) {
        return distinct(
                definitions.keySet(),
                form -> form.javaType().display() + (tag(form, types).isEmpty() ? "" : ":" + tag(form, types)),
                form -> Objects.requireNonNull(definitions.get(form)),
                MemberSyntax::isThis);
    }

    private static String tag(Crossing form, Function<CppType, String> types) {
        return switch (form) {
            case Nothing _, NoValue _, EnumValue _, EnumFlags _, Several _, Variadic _ -> "";
            case Scalar scalar -> USUAL_NUMBERS.contains(scalar.cppType()) ? "" : types.apply(scalar.cppType());
            case Text text -> text.view() ? "string_view" : "string";
            case CString _ -> "char*";
            case EditableText text -> "string" + mark(text.reference());
            case Buffer buffer -> types.apply(buffer.target()) + mark(buffer.reference());
            case FillIn cell -> "out" + mark(cell.reference());
            case Instance object -> (object.constant() ? "const" : "") + tag(object);
            case SmartPointer pointer -> Vocabulary.SMART.word(pointer.kind()) + (pointer.byReference() ? "&" : "");
            case Maybe maybe -> tag(maybe.value(), types) + "?";
            case Elements array -> types.apply(array.cppType());
            case Lambda lambda ->
                (lambda.kind() == Lambda.Kind.CALL_SCOPED_POINTER ? "scoped" : "") + (lambda.reference() ? "&" : "");
            case Compound compound -> types.apply(compound.cppType());
            case Coded coded -> types.apply(coded.cppType());
            case InOut cell -> types.apply(cell.cppType()) + mark(cell.reference());
            case Convertible(Instance target) -> tag(target, types);
            case CallbackText text -> Vocabulary.TEXT.word(text.form());
            case CArray array -> types.apply(array.cppPointer());
            case ConstReference(Crossing inner) -> tag(inner, types).replaceFirst("\\w$", "$0-") + "const&";
            case Converted(Crossing inner, CppType type) -> tag(inner, types) + ">" + types.apply(type);
            case VectorAsView(Crossing _, CppType view) -> types.apply(view);
        };
    }

    private static String tag(Instance object) {
        return switch (object.mode()) {
            case COPY -> "";
            case REFERENCE -> "&";
            case POINTER -> "*";
            case MOVE -> "&&";
            case OWNED ->
                object.dependency() == Dependency.NONE
                        ? "new"
                        : "new-" + Vocabulary.DEPENDENCY.word(object.dependency());
            case ALIAS, ARRAY -> Vocabulary.MODE.word(object.mode());
        };
    }

    private static String mark(boolean reference) {
        return reference ? "&" : "*";
    }

    /** A wish that is too long, is reserved or is shared gets a digest of its definition. */
    private static <T> Map<T, String> distinct(
            Set<T> all, Function<T, String> wish, Function<T, String> definition, Predicate<String> reserved) {
        Map<T, String> labels = new HashMap<>();
        Set<String> taken = new HashSet<>();
        all.stream()
                .collect(Collectors.groupingBy(each -> asWord(wish.apply(each)), TreeMap::new, Collectors.toList()))
                .forEach((word, group) -> {
                    boolean free =
                            group.size() == 1 && word.length() <= LONGEST && !word.isEmpty() && !reserved.test(word);
                    String start =
                            reserved.test(word) ? "_" + word : word.substring(0, Math.min(word.length(), LONGEST));
                    for (T each : group.stream()
                            .sorted(Comparator.comparing(definition))
                            .toList()) {
                        String label = free
                                ? word
                                : start
                                        + "~%04x"
                                                .formatted(
                                                        definition.apply(each).hashCode() & 0xffff);
                        while (!taken.add(label)) {
                            label += "'";
                        }
                        labels.put(each, label);
                    }
                });
        return labels;
    }

    private static String asWord(String text) {
        StringBuilder word = new StringBuilder();
        text.chars().forEach(c -> {
            switch (c) {
                case '(' -> word.append('{');
                case ')' -> word.append('}');
                case ',' -> word.append('|');
                default -> word.append(Tokens.isWordCharacter(c) ? (char) c : '_');
            }
        });
        return word.toString();
    }
}
