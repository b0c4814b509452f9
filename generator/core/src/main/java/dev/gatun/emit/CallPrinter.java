package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Primitive;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Sequences;
import dev.gatun.model.Shortcuts;
import dev.gatun.request.JavaEdit;
import dev.gatun.thunk.Thunk;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints the statement in which a method calls its thunk: the arguments, the result, and what each keeps. */
final class CallPrinter {
    private final Method method;
    private final int slot;
    private final Imports imports;
    private final Code code;
    private final JavaWords words;
    private final LifetimePrinter lifetimes;
    private final HolderPrinter holders;
    private final VirtualTables tables;

    /** The index of the parameter that is returned in place of the result, or -1. */
    private final int returned;

    private final @Nullable String afterCall;

    /** The slot of the function that passes arrays in place, if the shim may have one. */
    private final OptionalInt inPlaceSlot;

    CallPrinter(Printing printing, Method method, int slot, Imports imports, Code code) {
        this.method = method;
        this.slot = slot;
        inPlaceSlot = printing.target().critical() && method.kind() != Method.Kind.FUNCTION
                ? OptionalInt.of(printing.table().end())
                : OptionalInt.empty();
        this.imports = imports;
        this.code = code;
        returned = method.is(Method.Flag.RETURNS_ARGUMENT) ? method.parameterLikeResult() : -1;
        afterCall = printing.edits().of(method).get(JavaEdit.Kind.AFTER_CALL);
        words = new JavaWords(imports);
        tables = new VirtualTables(printing.api(), imports);
        holders = new HolderPrinter(method, slot, imports, words);
        lifetimes = new LifetimePrinter(
                printing.api(),
                method,
                imports,
                words,
                holders,
                new CreationPrinter(printing, method, slot, imports, words));
    }

    void print() {
        List<String> statements = statements(call(method, slot));
        List<String> inPlace = inPlaceSlot.isPresent() && Shortcuts.canLend(method) ? statementsInPlace() : List.of();
        List<String> used = lifetimes.inUse();
        code.open(words.openFrames(holders.frame()));
        if (inPlace.isEmpty()) {
            statements.forEach(code::line);
        } else {
            // Only the shim knows which functions were declared critical.
            code.open("if (" + imports.library() + ".takesArraysInPlace(" + slot + "))");
            inPlace.forEach(code::line);
            code.next("else");
            statements.forEach(code::line);
            code.close();
        }
        code.next("finally");
        used.stream().skip(1).forEach(argument -> code.line(imports.glue("Calls") + ".keep(" + argument + ");"));
        code.line(imports.glue("Calls") + ".done(" + (used.isEmpty() ? "" : used.getFirst()) + ");")
                .close();
    }

    private List<String> statementsInPlace() {
        List<String> statements = new ArrayList<>();
        statements.add("var $arrays = new " + imports.type(Imports.glueClass("InPlace")) + "("
                + words.frame(JavaWords.Frame.FOR_THE_CALL) + ", " + method.words() + ");");
        statements.addAll(statements("$arrays.call(" + imports.library() + ", " + slot + ", "
                + inPlaceSlot.orElseThrow() + JavaWords.trailing(passed(method, true)) + ")"));
        return statements;
    }

    private List<String> passed(Method method, boolean inPlace) {
        List<String> passed = new ArrayList<>();
        switch (method.kind()) {
            case PEER_CONSTRUCTOR ->
                passed.add(imports.glue("Upcalls") + ".peer($FORMS.checked(this), " + DispatchPrinter.AS_LAMBDA + ")");
            case FUNCTION -> passed.add(imports.glue("NativeFunction") + ".addressOf(this)");
            case INSTANCE ->
                passed.add(
                        method.receiver() instanceof Instance
                                ? "$TYPE.at(this)"
                                : words.toWord(Objects.requireNonNull(method.receiver()), "this"));
            case CONSTRUCTOR ->
                passed.addAll(
                        method.is(Method.Flag.WATCHED)
                                ? List.of("$watch.handle(" + imports.library() + ")")
                                : List.of());
            case STATIC -> {}
        }
        for (Parameter parameter : method.parameters()) {
            JavaWords.Frame frame =
                    parameter.is(Parameter.Effect.LASTING) ? JavaWords.Frame.LASTING : JavaWords.Frame.FOR_THE_CALL;
            boolean lent = inPlace && Shortcuts.canLend(parameter);
            String word = lent
                    ? words.lent(parameter.crossing(), parameter.name(), passed.size())
                    : holders.lambda(parameter)
                            .orElseGet(() -> words.toWord(parameter.crossing(), parameter.name(), frame));
            word = frame == JavaWords.Frame.LASTING ? word : unlessKept(method, parameter, word);
            if (parameter.is(Parameter.Effect.NON_NULL)) {
                word = imports.glue("Pointers") + ".required(" + (lent ? parameter.name() + " != null, " : "") + word
                        + ", " + Literals.string(parameter.name()) + ")";
            }
            passed.add(parameter.takesNullAsDefault() ? "(" + parameter.name() + " == null ? 0 : " + word + ")" : word);
        }
        if (method.hasLastingArguments()) {
            passed.add(words.frame(JavaWords.Frame.LASTING) + ".held()");
        }
        return passed;
    }

    /** An array that is also passed for a lasting parameter must have its one copy in the lasting frame. */
    private String unlessKept(Method method, Parameter parameter, String word) {
        JavaType type = parameter.crossing().javaType();
        String isKept = method.parameters().stream()
                .filter(other -> other.is(Parameter.Effect.LASTING)
                        && type instanceof JavaType.ArrayOf(Primitive _)
                        && type.equals(other.crossing().javaType()))
                .map(other -> parameter.name() + " == " + other.name())
                .collect(Collectors.joining(" || "));
        return isKept.isEmpty()
                ? word
                : "(" + isKept + " ? " + words.toWord(parameter.crossing(), parameter.name(), JavaWords.Frame.LASTING)
                        + " : " + word + ")";
    }

    private String call(Method method, int slot) {
        List<String> passed = passed(method, false);
        String arguments = passed.size() > Thunk.WIDE
                ? ", " + words.frame(JavaWords.Frame.FOR_THE_CALL) + ".words(" + String.join(", ", passed) + ")"
                : JavaWords.trailing(passed);
        String target = method.overriding() == null
                ? "" + slot
                : method.access() instanceof Access.Restricted
                        ? "" + (slot + 1)
                        : tables.isSuperCall(method) + " ? " + (slot + 1) + " : " + slot;
        return Sequences.direct(method)
                .map(direct -> inVector(direct, imports.library() + ", " + target + arguments))
                .orElse(imports.library() + ".call(" + target + arguments + ")");
    }

    private String inVector(Sequences.Direct direct, String arguments) {
        return imports.glue("Vectors")
                + switch (direct) {
                    case Sequences.Direct.Size _ -> ".size(" + arguments + ")";
                    case Sequences.Direct.Address _ -> ".address(" + arguments + ")";
                    case Sequences.Direct.Get(int bytes) -> ".get(" + arguments + ", " + bytes + ")";
                    case Sequences.Direct.Put(int bytes) -> ".put(" + arguments + ", " + bytes + ")";
                };
    }

    private List<String> statements(String call) {
        List<String> statements = new ArrayList<>(lifetimes.beforeCall());
        if (method.isConstructor()) {
            statements.addAll(construction(call));
            statements.addAll(lifetimes.afterConstruction((Instance) method.result()));
            return statements;
        }
        List<String> after = lifetimes.afterCall();
        Optional<String> last = lifetimes.afterResult();
        if (method.result() instanceof Nothing) {
            statements.add(call + ";");
            statements.addAll(after);
            last.ifPresent(statements::add);
            statements.addAll(method.is(Method.Flag.RETURNS_THIS) ? List.of("return this;") : List.of());
        } else if (after.isEmpty() && last.isEmpty()) {
            statements.add("return " + result(call) + ";");
        } else {
            statements.add("long $word = " + call + ";");
            statements.addAll(after);
            statements.addAll(
                    last.map(shrink -> List.of("var $result = " + result("$word") + ";", shrink, "return $result;"))
                            .orElseGet(() -> List.of("return " + result("$word") + ";")));
        }
        return statements;
    }

    private List<String> construction(String call) {
        String made = method.is(Method.Flag.EXTENSIBLE)
                ? "getClass() == $TYPE.javaClass() ? " + call + " : " + call(method.forSubclasses(), slot + 1)
                : call;
        String construct = "$TYPE.construct(this, " + made + ");";
        return method.is(Method.Flag.WATCHED)
                ? List.of(
                        "var $watch = new " + imports.type(Imports.glueClass("Watch")) + "(this);",
                        construct,
                        "$watch.constructed(this);")
                : List.of(construct);
    }

    private String result(String word) {
        String value = lifetimes.keptBy(words.toValue(method.result(), word, lifetimes.resultSources()));
        if (returned >= 0) {
            value = imports.glue("Results") + ".insteadOf(" + value + ", "
                    + method.parameters().get(returned).name() + ")";
        }
        if (afterCall != null) {
            int dot = afterCall.lastIndexOf('.');
            value = imports.scope(ClassName.parse(afterCall.substring(0, dot))) + afterCall.substring(dot) + "(" + value
                    + ", new " + imports.type(ClassName.lang("Object")) + "[] {"
                    + method.parameters().stream().map(Parameter::name).collect(Collectors.joining(", ")) + "})";
        }
        return value;
    }
}
