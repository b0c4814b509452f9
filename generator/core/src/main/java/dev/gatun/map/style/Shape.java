package dev.gatun.map.style;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Argument;
import dev.gatun.model.Delegation.Use;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the rules have made of one function of C so far. */
final class Shape {
    /** A {@link Delegation.Check} whose functions have no methods yet. */
    record Check(
            Delegation.Success success,
            List<Long> values,
            @Nullable Function test,
            @Nullable ClassName type,
            @Nullable Text text,
            @Nullable Function release) {}

    /** Likewise for a {@link Delegation.Message}. */
    record Text(
            @Nullable Function function,
            int argument,
            @Nullable Variable field) {}

    final Callable callable;
    final Function function;
    final List<Argument> arguments = new ArrayList<>();

    /** The one form that an argument has, where a rule decides that. */
    final Map<Integer, Crossing> forms = new HashMap<>();

    /** What Java gives for each output. */
    final Map<Integer, Crossing> outputs = new HashMap<>();

    final Set<Integer> texts = new HashSet<>();

    @Nullable
    Check check;

    boolean returnsResult;

    /** The class that it may belong to. */
    @Nullable
    Named home;

    Shape(Callable callable, Function function) {
        this.callable = callable;
        this.function = function;
        callable.inputs().forEach(_ -> arguments.add(new Argument(Use.GIVEN)));
        returnsResult = callable.result() != Builtin.VOID || callable.fixedResult() != null;
    }

    /** Returns its name in C, which may be that of a macro. */
    String name() {
        return callable.name();
    }

    List<String> words() {
        return Intent.wordsOf(function.name().simple());
    }

    int size() {
        return arguments.size();
    }

    Input input(int index) {
        return callable.inputs().get(index);
    }

    CppType type(int index) {
        return input(index).type().unqualified();
    }

    /** Returns what a parameter points to, with its {@code const}. */
    Optional<CppType> target(int index) {
        return type(index) instanceof CppType.Pointer(CppType target) ? Optional.of(target) : Optional.empty();
    }

    String nameAt(int index) {
        return input(index).declared().name();
    }

    /** Returns the words of a parameter's name, less a mark of its type as in {@code ppStmt}. */
    List<String> wordsAt(int index) {
        List<String> words = Intent.wordsOf(nameAt(index));
        return words.size() > 1 && words.getFirst().matches("p{1,2}|p?s?z|lp|pn|a")
                ? words.subList(1, words.size())
                : words;
    }

    boolean isWrittenAsArray(int index) {
        return input(index).declared().written().contains("[");
    }

    /** Returns whether a parameter is named as many things. */
    boolean isPlural(int index) {
        return !wordsAt(index).isEmpty() && isPlural(wordsAt(index).getLast());
    }

    static boolean isPlural(String word) {
        return word.matches("\\w*[^su]s|argv|children")
                && !word.matches("is|has|res|pos|axis|alias|bias|canvas|atlas|lens|fps|ms|ns|os|rhs|lhs|series");
    }

    Use use(int index) {
        return arguments.get(index).use();
    }

    /** Returns whether no rule has a use for a parameter yet. */
    boolean isFree(int index) {
        return use(index) == Use.GIVEN
                && !forms.containsKey(index)
                && !isCounted(index)
                && input(index).fixed() == null;
    }

    boolean isCounted(int index) {
        return arguments.stream().anyMatch(each -> each.use().isLength() && each.of() == index);
    }

    IntStream free() {
        return IntStream.range(0, size()).filter(this::isFree);
    }

    /** Returns whether outputs can take the place of the result. */
    boolean hasRoomForOutputs() {
        return !returnsResult || (check != null && check.success() != Delegation.Success.ANY);
    }

    /** Finds the parameter that a directive names. One with a pattern may fit functions that lack it. */
    Optional<Integer> find(String parameter, Directive said) {
        Optional<Integer> found = IntStream.range(0, size())
                .filter(i -> nameAt(i).equals(parameter) || parameter.equals("" + (i + 1)))
                .boxed()
                .findFirst();
        if (found.isEmpty() && !said.cppName().contains("*")) {
            throw refusal("it has no parameter " + parameter);
        }
        return found;
    }

    InputException refusal(String reason) {
        return new InputException("A directive does not fit " + function.display() + ": " + reason);
    }
}
