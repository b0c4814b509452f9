package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.Exposure;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Text;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Parameter.Effect;
import dev.gatun.model.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints what a call means for lifetimes: what its result may point into, and what has become of its receiver. */
record LifetimePrinter(
        MergedApi api,
        Method method,
        Imports imports,
        JavaWords words,
        HolderPrinter holders,
        CreationPrinter creations) {
    private KeptValues values() {
        return new KeptValues(method, imports, words);
    }

    /** Returns what the result, or a new object, may point into. */
    ResultSources resultSources() {
        if (creations.returnsAShare()) {
            return ResultSources.NONE;
        }
        boolean constructs = method.result() instanceof Instance object && object.mode() == Instance.Mode.OWNED;
        List<String> arguments = new ArrayList<>(arguments(parameter -> constructs
                ? KeptValues.isHeldByAddress(parameter)
                : parameter.crossing().exposure().givesAddress()));
        if (method.result() instanceof Instance made && constructs && made.dependency() == Dependency.REFERS) {
            method.parameters().stream()
                    .filter(each -> KeptValues.isCopiedObject(each) && !each.is(Effect.NOT_KEPT))
                    .forEach(each -> arguments.add(values().ofCopy(each)));
        }
        return new ResultSources(
                method.receiver() instanceof Instance,
                arguments,
                arguments(parameter -> parameter.crossing().exposure() == Exposure.MUTABLE),
                values().lastingFrame(_ -> true));
    }

    private List<String> arguments(Predicate<Parameter> wanted) {
        // A pointer that is returned may still be one of them, whatever a directive says of keeping.
        boolean borrows = !(method.result() instanceof Instance object) || isBorrowed(object);
        return method.parameters().stream()
                .filter(wanted)
                .filter(each -> borrows || !each.is(Effect.NOT_KEPT))
                .map(values()::asVararg)
                .toList();
    }

    private static boolean isBorrowed(Instance result) {
        return result.mode() == Instance.Mode.POINTER || result.mode() == Instance.Mode.REFERENCE;
    }

    /** Returns the objects that must stay reachable while C++ uses their memory. */
    List<String> inUse() {
        boolean usesThis = method.receiver() instanceof Instance || method.kind() == Method.Kind.FUNCTION;
        return Stream.concat(
                        usesThis ? Stream.of("this") : Stream.empty(),
                        method.parameters().stream()
                                .filter(parameter -> parameter.crossing().exposure() != Exposure.NONE)
                                .map(Parameter::name))
                .toList();
    }

    /** Returns the statements that follow the construction of {@code this}. */
    List<String> afterConstruction(Instance made) {
        List<String> statements = new ArrayList<>();
        List<String> sources = resultSources().all();
        if (made.dependency() == Dependency.NONE) {
            statements.addAll(holders.afterCall());
        } else if (!sources.isEmpty()) {
            statements.add(guessed(words.depending(made.dependency(), "this", sources)) + ";");
        }
        statements.addAll(keptByParents());
        return statements;
    }

    private List<String> keptByParents() {
        return method.parameters().stream()
                .filter(each -> each.is(Effect.PARENT) && each.crossing() instanceof Instance)
                .map(each ->
                        lifetimes() + ".childOf(" + each.name() + ", this, " + each.is(Effect.DELETES_CHILD) + ");")
                .toList();
    }

    List<String> beforeCall() {
        return Stream.concat(
                        overwritten().stream().map(old -> "var $old = " + old + ";"), creations.beforeCall().stream())
                .toList();
    }

    /** Returns Java that reads what a setter is about to overwrite. */
    private Optional<String> overwritten() {
        if (method.is(Method.Flag.RESIZES_ELEMENT) || method.is(Method.Flag.RESIZES_ENTRY)) {
            String key = "(" + method.parameters().getFirst().name() + ")";
            String element = nameOf(Role.GET) + key;
            return Optional.of(
                    method.is(Method.Flag.RESIZES_ENTRY)
                            ? nameOf(Role.CONTAINS) + key + " ? " + element + " : null"
                            : element);
        }
        return method.is(Method.Flag.RESIZES_FIELD) ? getter().map(getter -> getter.name() + "()") : Optional.empty();
    }

    private String nameOf(Role role) {
        return api.methodsOf(method.owner())
                .filter(each -> each.role() == role)
                .findFirst()
                .orElseThrow()
                .name();
    }

    /** Returns the getter of the variable that this sets. Without one, Java can have borrowed nothing from it. */
    private Optional<Method> getter() {
        return api.methodsOf(method.owner())
                .filter(each -> each.parameters().isEmpty() && each.cppName().equals(method.cppName()))
                .findFirst();
    }

    /** Returns what the result, and whatever the call fills in, may point to. */
    private List<String> lent() {
        List<String> sources = new ArrayList<>();
        if (method.receiver() instanceof Instance && method.is(Method.Flag.RESULT_KEEPS_THIS)) {
            sources.add("this");
        }
        if (method.receiver() instanceof Instance && method.is(Method.Flag.RESULT_KEEPS_POINTERS)) {
            sources.add(values().pointersOf("this"));
        }
        sources.addAll(values().of(Effect.RESULT_KEEPS, Effect.RESULT_KEEPS_POINTERS));
        return sources;
    }

    /** Returns Java that makes a result keep what it may point to, and yields it. */
    String keptBy(String result) {
        List<String> sources = lent();
        if (creations.returnsNew()) {
            return creations.returned(result, sources);
        }
        if (sources.isEmpty()
                || method.result()
                        .parts()
                        .noneMatch(part ->
                                part instanceof Instance || part instanceof SmartPointer || part instanceof Lambda)) {
            return result;
        }
        return guessed(lifetimes() + ".hold(" + result + JavaWords.trailing(sources) + ")");
    }

    private String guessed(String made) {
        return method.is(Method.Flag.GUESSED) ? lifetimes() + ".guessed(" + made + ")" : made;
    }

    /** Returns the statements that record what a call did to its receiver and its arguments. */
    List<String> afterCall() {
        List<String> after = new ArrayList<>();
        if (method.is(Method.Flag.RESIZES)) {
            after.add(lifetimes() + ".resized(this);");
        }
        if (overwritten().isPresent()) {
            after.add(lifetimes() + ".replaced($old);");
        }
        after.addAll(holders.afterCall());
        after.addAll(keptByParents());
        after.addAll(creations.afterCall(
                method.parameters().stream().anyMatch(each -> each.is(Effect.FILLED)) ? lent() : List.of()));
        List<String> viewed = values().of(Effect.VIEWED);
        if (!viewed.isEmpty() && method.receiver() instanceof Instance self) {
            after.add(lifetimes() + ".assigned(this, " + (self.dependency() == Dependency.VIEW)
                    + JavaWords.trailing(viewed) + ");");
        }
        if (method.parameters().stream().anyMatch(parameter -> parameter.is(Effect.SETS_FIELD))) {
            String field = Literals.string(method.cppName())
                    + method.parameters().stream()
                            .filter(index -> !index.is(Effect.SETS_FIELD))
                            .map(index -> " + ',' + " + index.name())
                            .collect(Collectors.joining());
            after.add(lifetimes() + ".setField(" + (method.receiver() instanceof Instance ? "this" : "null") + ", "
                    + field + JavaWords.trailing(values().of(Effect.SETS_FIELD)) + ");");
        }
        return after;
    }

    /** Returns the statement by which a container lets go of what it has lost. It comes last, once the result has what it needs. */
    Optional<String> afterResult() {
        return method.is(Method.Flag.SHRINKS)
                ? api.method(method.owner(), Role.SIZE)
                        .map(size -> "if (" + lifetimes() + ".keepsElements(this, $TYPE)) " + lifetimes()
                                + ".shrunk(this, " + size.name() + "(), " + pointedTo() + ");")
                : Optional.empty();
    }

    /** Returns a lambda that lists the objects which a container points to, or null if its elements may keep other things. */
    private String pointedTo() {
        List<Method> lists = Stream.of(Role.CONTENTS, Role.KEYS, Role.VALUES)
                .flatMap(role -> api.method(method.owner(), role).stream())
                .toList();
        boolean known = lists.stream()
                .allMatch(list -> list.result() instanceof Elements all
                        && switch (all.element()) {
                            case Instance object -> object.mode() == Instance.Mode.POINTER;
                            case Text text -> !text.view();
                            default -> all.element().isWord();
                        });
        boolean whole = lists.size() == 2 || lists.stream().anyMatch(list -> list.role() == Role.CONTENTS);
        return !known || !whole
                ? "null"
                : lists.stream()
                        .map(list -> list.name() + "()")
                        .collect(Collectors.joining(
                                ", ", "() -> new " + imports.type(ClassName.lang("Object")) + "[] {", "}"));
    }

    private String lifetimes() {
        return imports.glue("Lifetimes");
    }
}
