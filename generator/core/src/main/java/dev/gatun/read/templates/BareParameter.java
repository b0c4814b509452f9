package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.read.types.TypePattern;
import java.util.Collections;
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
        if (NO_VALUE_NAME.matcher(nameOf(template, variable)).matches()) {
            return NO_VALUE;
        }
        Cursor definition = definitionOf(template).orElse(template);
        List<Cursor> parameters = definition.parameters();
        Set<String> names = IntStream.range(0, Math.min(parameters.size(), patterns.size()))
                .filter(i -> patterns.get(i).core().equals(new TypePattern.Variable(variable)))
                .mapToObj(i -> parameters.get(i).name())
                .collect(Collectors.toSet());
        List<String> body = bodyOf(definition);
        Set<String> following = IntStream.range(1, body.size() - 1)
                .filter(i ->
                        names.contains(body.get(i)) && !Set.of(".", "->", "::").contains(body.get(i - 1)))
                .mapToObj(i -> body.get(i + 1))
                .collect(Collectors.toSet());
        return following.contains("(") || following.contains("->")
                ? NO_VALUE
                : following.contains(".") ? TEXT : ANY_VALUE;
    }

    /** Judges a template parameter that no parameter of the function has. A class is asked for its members, or cast to. */
    static boolean mayNameAValue(Cursor template, String variable) {
        Cursor definition = definitionOf(template).orElse(template);
        String name = nameOf(template, variable);
        List<String> body = bodyOf(definition);
        return name.matches("_*(T|Tp|Ty|U|V|(Value|Val|Data|Result)?(T|Type|_t)?)")
                && !body.contains("dynamic_cast")
                && Collections.indexOfSubList(body, List.of(name, "::")) < 0;
    }

    static boolean isNamedAsVector(Cursor template, String variable) {
        return nameOf(template, variable).matches("(?i)_*\\w*(vec|vect|vector|container)(_?t|_?type)?");
    }

    private static String nameOf(Cursor template, String variable) {
        return template.children(CursorKind.TYPE_PARAMETER).stream()
                .filter(parameter -> parameter.type().canonical().spelling().equals(variable))
                .map(Cursor::name)
                .findFirst()
                .orElse("");
    }

    private static List<String> bodyOf(Cursor definition) {
        return definition.tokens().stream()
                .map(token -> token.text())
                .dropWhile(text -> !text.equals("{"))
                .toList();
    }

    /** A member template of an instance has its body in the class template. */
    static Optional<Cursor> definitionOf(Cursor template) {
        return Stream.iterate(template, Cursor::exists, Cursor::pattern)
                .map(Cursor::definition)
                .filter(Cursor::exists)
                .findFirst();
    }
}
