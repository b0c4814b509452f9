package dev.gatun.emit;

import dev.gatun.cpp.Intent;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.Variadic;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Parameter.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints what a call gives to its holders, and what it takes from them. */
record HolderPrinter(Method method, int slot, Imports imports, JavaWords words) {
    private static final String LIBRARY = "null";

    /** Returns the names of the objects that keep an argument. There are none if the library does. */
    static List<String> holdersOf(Method method, @Nullable Parameter given) {
        boolean onThis = method.isConstructor()
                || (method.receiver() instanceof Instance && !method.is(Method.Flag.ARGUMENTS_HOLD));
        return Stream.concat(
                        onThis ? Stream.of("this") : Stream.empty(),
                        method.parameters().stream()
                                .filter(each -> each.is(Effect.HOLDS)
                                        && each.crossing() instanceof Instance
                                        && !each.equals(given))
                                .map(Parameter::name))
                .toList();
    }

    private List<String> holders(@Nullable Parameter given) {
        List<String> holders = holdersOf(method, given);
        return holders.isEmpty() ? List.of(LIBRARY) : holders;
    }

    /** Returns the call of {@code Frame} that puts the copies of the arguments where their holder keeps them. */
    Optional<String> frame() {
        List<Parameter> copied = method.parameters().stream()
                .filter(each -> each.isAny(Effect.LATEST, Effect.RECENT) && !each.is(Effect.LASTING))
                .filter(each -> each.crossing().makesTemporary() || each.crossing() instanceof Variadic)
                .toList();
        if (copied.isEmpty()) {
            return Optional.empty();
        }
        String holderAndSite =
                holders(null).getFirst() + ", " + site(method.parameters().size());
        return Optional.of(
                copied.stream().anyMatch(each -> each.is(Effect.RECENT))
                        ? "recent(" + holderAndSite + ")"
                        : "latest(" + holderAndSite + ", " + index() + ")");
    }

    /** Returns the word of a lambda that need not be kept for good. */
    Optional<String> lambda(Parameter parameter) {
        if (!(parameter.crossing() instanceof Lambda lambda)) {
            return Optional.empty();
        }
        if (parameter.is(Effect.HANDLER) && method.receiver() instanceof Instance) {
            return Optional.of(words.passedBy(lambda, "passTo", "this", parameter.name()));
        }
        String holder = method.receiver() instanceof Instance
                ? "this"
                : method.parameters().stream()
                        .filter(each -> each.crossing() instanceof Instance)
                        .map(Parameter::name)
                        .findFirst()
                        .orElse(LIBRARY);
        return lambda.kind() == Lambda.Kind.POINTER && parameter.is(Effect.LATEST)
                ? Optional.of(words.passedBy(
                        lambda, "passLatest", site(parameter) + ", " + slot + ", " + holder, parameter.name()))
                : Optional.empty();
    }

    List<String> afterCall() {
        List<String> statements = new ArrayList<>();
        for (Parameter given : method.parameters()) {
            for (String holder : holders(given)) {
                keeping(holder, given)
                        .or(() -> removing(holder, given))
                        .ifPresent(call -> statements.add(lifetimes() + call + ";"));
            }
            if (given.isAny(Effect.DELETED, Effect.MAY_BE_DELETED) && given.crossing() instanceof Instance) {
                statements.add(lifetimes() + (given.is(Effect.DELETED) ? ".deletedBy(this, " : ".maybeDeletedBy(this, ")
                        + given.name() + ");");
            }
        }
        if (method.is(Method.Flag.REMOVES_ALL)) {
            statements.add(lifetimes() + ".removeAll(" + holders(null).getFirst() + ", " + noun() + ");");
        }
        return statements;
    }

    private Optional<String> keeping(String holder, Parameter given) {
        boolean ofPointers = given.lendsOnlyPointers();
        if (!given.isAny(Effect.KEPT, Effect.POINTERS_KEPT, Effect.LATEST, Effect.RECENT)) {
            return Optional.empty();
        }
        List<String> values = new KeptValues(method, imports, words)
                .of(each -> each.equals(given) && !ofPointers, each -> each.equals(given) && ofPointers);
        if (values.isEmpty()) {
            return Optional.empty();
        }
        if (given.isAny(Effect.KEPT, Effect.POINTERS_KEPT)) {
            return Optional.of((noun().equals("\"\"") ? ".keep(" + holder : ".add(" + holder + ", " + noun())
                    + JavaWords.trailing(values) + ")");
        }
        if (given.is(Effect.RECENT)) {
            return Optional.of(".recent(" + holder + JavaWords.trailing(values) + ")");
        }
        String value = values.size() == 1
                ? values.getFirst()
                : "new " + imports.type(ClassName.lang("Object")) + "[] {" + String.join(", ", values) + "}";
        String place = holder + ", " + site(given) + ", " + index() + ", ";
        return Optional.of(
                given.is(Effect.READ)
                        ? ".read(" + place + value + ")"
                        : ".latest(" + place + given.is(Effect.MAY_ADD) + ", " + value + ")");
    }

    private Optional<String> removing(String holder, Parameter given) {
        if (!(given.crossing() instanceof Instance)) {
            return Optional.empty();
        }
        if (given.is(Effect.SWAPPED)) {
            return Optional.of(".swapped(" + holder + ", " + given.name() + ", " + site(given) + ")");
        }
        return given.is(Effect.REMOVED)
                ? Optional.of(".remove(" + holder + ", " + noun() + ", "
                        + Intent.of(method.cppName()).detaches() + ", " + given.name() + ")")
                : Optional.empty();
    }

    private String noun() {
        Intent intent = Intent.of(method.cppName());
        return Literals.string(!method.isConstructor() && (intent.adds() || intent.removes()) ? intent.noun() : "");
    }

    private String index() {
        return method.parameters().stream()
                .filter(each -> each.is(Effect.INDEX))
                .map(each -> each.crossing().isWord()
                        ? words.toWord(each.crossing(), each.name())
                        : lifetimes() + ".index(" + each.name() + ")")
                .reduce((earlier, next) -> "(" + earlier + ") * 1000003L + " + next)
                .orElse("0");
    }

    private String site(Parameter parameter) {
        return site(method.parameters().indexOf(parameter));
    }

    private String site(int parameter) {
        return imports.library() + ".site(" + slot + ", " + parameter + ")";
    }

    private String lifetimes() {
        return imports.glue("Lifetimes");
    }
}
