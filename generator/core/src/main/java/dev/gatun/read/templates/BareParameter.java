package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.types.TypePattern;
import java.util.Collections;
import java.util.List;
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

    private static final Set<String> ACCESS = Set.of(".", "->", "::");
    private static final Pattern NAME_OF_A_VALUE =
            Pattern.compile("_*(T|Tp|Ty|U|V|(Value|Val|Data|Result)?(T|Type|_t)?)");

    /** Judges the template parameter that clang calls {@code variable}. */
    static BareParameter of(Cursor template, String variable, List<TypePattern> patterns) {
        if (isNamedAsNoValue(template, variable)) {
            return NO_VALUE;
        }
        Set<String> following =
                usesOf(template, variable, patterns).map(List::getFirst).collect(Collectors.toSet());
        return following.contains("(") || following.contains("->")
                ? NO_VALUE
                : following.contains(".") ? TEXT : ANY_VALUE;
    }

    /** Returns the members that the body names, of the parameters of that type or of the type itself. */
    static Set<String> membersAskedOf(Cursor template, String variable, List<TypePattern> patterns) {
        Cursor definition = FunctionReader.definitionOf(template).orElse(template);
        return Stream.concat(
                        usesOf(template, variable, patterns),
                        after(Set.of(nameOf(definition, variable)), bodyOf(definition)))
                .filter(next ->
                        ACCESS.contains(next.getFirst()) && next.getLast().matches("\\w+"))
                .map(List::getLast)
                .filter(member -> !Set.of("template", "operator").contains(member))
                .collect(Collectors.toSet());
    }

    private static Stream<List<String>> usesOf(Cursor template, String variable, List<TypePattern> patterns) {
        Cursor definition = FunctionReader.definitionOf(template).orElse(template);
        List<Cursor> parameters = definition.parameters();
        Set<String> names = IntStream.range(0, Math.min(parameters.size(), patterns.size()))
                .filter(i -> patterns.get(i).core().equals(new TypePattern.Variable(variable)))
                .mapToObj(i -> parameters.get(i).name())
                .collect(Collectors.toSet());
        return after(names, bodyOf(definition));
    }

    /** Returns the two tokens after each use of a name. */
    private static Stream<List<String>> after(Set<String> names, List<String> body) {
        return IntStream.range(1, body.size() - 2)
                .filter(i -> names.contains(body.get(i)) && !ACCESS.contains(body.get(i - 1)))
                .mapToObj(i -> body.subList(i + 1, i + 3));
    }

    static boolean isNamedAsNoValue(Cursor template, String variable) {
        return NO_VALUE_NAME.matcher(nameOf(template, variable)).matches();
    }

    /** Returns a parameter's name without what only marks it as a type's, as {@code graph} for {@code t_graph}. */
    static String nounOf(Cursor template, String variable) {
        return nameOf(template, variable).replaceAll("^_*(t_|T(?=[A-Z]))|(_t|_?[Tt]ype|(?<=[a-z])T)$", "");
    }

    /** Judges a class template's parameter, or one that no parameter of a function has. A class is asked for its members, or cast to. */
    static boolean mayNameAValue(Cursor template, String variable) {
        Cursor definition = FunctionReader.definitionOf(template).orElse(template);
        String name = nameOf(template, variable);
        List<String> body = bodyOf(definition);
        return NAME_OF_A_VALUE.matcher(name).matches()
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
}
