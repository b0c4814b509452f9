package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.read.types.TypePattern;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a function template shows of a parameter that is just {@code T}. Each wrong guess costs a failed instantiation. */
enum BareParameter {
    ANY_VALUE,
    /** The body asks it for a member. */
    TEXT,
    /** It is called, or is an iterator, a stream or the like. */
    NO_VALUE;

    private static final Pattern NO_VALUE_NAME = Pattern.compile(
            "_*(F|\\w*(It|Fn|Iter|Iterator|Fun|Func|Function|Functor|Callable|Callback|Pred|Predicate|Visitor|Handler|Lambda"
                    + "|Stream|Archive|Alloc|Allocator|Compare|Comparator|Deleter|Derived|Ptr|Pointer)(T|Type|_t)?\\d?)");

    /** Judges the template parameter that clang calls {@code variable}. */
    static BareParameter of(Cursor template, String variable, List<TypePattern> patterns) {
        if (template.children(CursorKind.TYPE_PARAMETER).stream()
                .filter(parameter -> parameter.type().canonical().spelling().equals(variable))
                .anyMatch(parameter -> NO_VALUE_NAME.matcher(parameter.name()).matches())) {
            return NO_VALUE;
        }
        Cursor definition = definitionOf(template).orElse(template);
        List<Cursor> parameters = definition.parameters();
        Set<String> names = IntStream.range(0, Math.min(parameters.size(), patterns.size()))
                .filter(i -> patterns.get(i).core().equals(new TypePattern.Variable(variable)))
                .mapToObj(i -> parameters.get(i).name())
                .collect(Collectors.toSet());
        List<String> body = definition.tokens().stream()
                .map(token -> token.text())
                .dropWhile(text -> !text.equals("{"))
                .toList();
        Set<String> following = IntStream.range(1, body.size() - 1)
                .filter(i ->
                        names.contains(body.get(i)) && !Set.of(".", "->", "::").contains(body.get(i - 1)))
                .mapToObj(i -> body.get(i + 1))
                .collect(Collectors.toSet());
        return following.contains("(") || following.contains("->")
                ? NO_VALUE
                : following.contains(".") ? TEXT : ANY_VALUE;
    }

    /** A member template of an instance has its body in the class template. */
    static Optional<Cursor> definitionOf(Cursor template) {
        return Stream.iterate(template, Cursor::exists, Cursor::pattern)
                .map(Cursor::definition)
                .filter(Cursor::exists)
                .findFirst();
    }
}
