package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Exposure;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints what a call means for lifetimes: what its result may point into, and what its receiver now holds. */
record LifetimePrinter(MergedApi api, Method method, Imports imports, JavaWords words) {
    /** Returns what the result, or a new object, may point into. */
    ResultSources resultSources() {
        boolean constructs = method.result() instanceof Instance object && object.mode() == Instance.Mode.OWNED;
        return new ResultSources(
                method.receiver() instanceof Instance,
                arguments(parameter -> constructs
                        ? isHeldByAddress(parameter)
                        : parameter.crossing().exposure().givesAddress()),
                arguments(parameter -> parameter.crossing().exposure() == Exposure.MUTABLE),
                lastingFrame(_ -> true));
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
        List<String> sources = resultSources().all();
        List<String> statements = new ArrayList<>(
                made.dependency() == Dependency.NONE || sources.isEmpty()
                        ? keeping("this")
                        : List.of(words.depending(made.dependency(), "this", sources) + ";"));
        statements.addAll(keptByArguments());
        return statements;
    }

    /** Returns the statements that make one argument keep {@code this}, or another argument. */
    private List<String> keptByArguments() {
        List<String> statements = new ArrayList<>();
        for (Parameter each : method.parameters()) {
            Parameter first = method.parameters().getFirst();
            if (each.is(Parameter.Effect.PARENT) && each.crossing() instanceof Instance) {
                statements.add(childOf(each.name(), "this", each.is(Parameter.Effect.DELETES_CHILD)));
            } else if (each.is(Parameter.Effect.KEPT_BY_FIRST)
                    && each.crossing() instanceof Instance
                    && first.crossing() instanceof Instance) {
                statements.add(childOf(first.name(), each.name(), false));
            }
        }
        return statements;
    }

    private String childOf(String parent, String child, boolean deleted) {
        return lifetimes() + ".childOf(" + parent + ", " + child + ", " + deleted + ");";
    }

    /** Returns the statements that note what a setter is about to overwrite. */
    List<String> beforeCall() {
        if (method.is(Method.Flag.RESIZES_ELEMENT) || method.is(Method.Flag.RESIZES_ENTRY)) {
            String key = "(" + method.parameters().getFirst().name() + ")";
            String element = nameOf(Role.GET) + key;
            return List.of("var $old = "
                    + (method.is(Method.Flag.RESIZES_ENTRY)
                            ? nameOf(Role.CONTAINS) + key + " ? " + element + " : null"
                            : element)
                    + ";");
        }
        return method.is(Method.Flag.RESIZES_FIELD)
                ? getter().map(getter -> "var $old = " + getter.name() + "();").stream()
                        .toList()
                : List.of();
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

    /** Returns Java that makes a result keep what it may point to, and yields it. */
    String keptBy(String result) {
        List<String> sources = new ArrayList<>();
        if (method.receiver() instanceof Instance && method.is(Method.Flag.RESULT_KEEPS_THIS)) {
            sources.add("this");
        }
        if (method.receiver() instanceof Instance && method.is(Method.Flag.RESULT_KEEPS_POINTERS)) {
            sources.add(pointersOf("this"));
        }
        sources.addAll(held(Parameter.Effect.RESULT_KEEPS, Parameter.Effect.RESULT_KEEPS_POINTERS));
        return sources.isEmpty() ? result : lifetimes() + ".hold(" + result + JavaWords.trailing(sources) + ")";
    }

    /** Returns the statements that record what a call did to its receiver and its arguments. */
    List<String> afterCall() {
        List<String> after = new ArrayList<>();
        String holder = method.receiver() instanceof Instance ? "this" : "null";
        if (method.is(Method.Flag.RESIZES)) {
            after.add(lifetimes() + ".resized(this);");
        }
        if (!beforeCall().isEmpty()) {
            after.add(lifetimes() + ".replaced($old);");
        }
        after.addAll(keeping(holder));
        after.addAll(keptByArguments());
        for (Parameter given : method.parameters()) {
            if (given.is(Parameter.Effect.DELETED) && given.crossing() instanceof Instance) {
                after.add(lifetimes() + ".deletedBy(this, " + given.name() + ");");
            }
        }
        List<String> viewed = held(Parameter.Effect.VIEWED);
        if (!viewed.isEmpty() && method.receiver() instanceof Instance self) {
            Dependency dependency = self.dependency() == Dependency.VIEW ? Dependency.VIEW : Dependency.REFERS;
            after.add(words.depending(dependency, "this", viewed) + ";");
        }
        if (method.parameters().stream().anyMatch(parameter -> parameter.is(Parameter.Effect.SETS_FIELD))) {
            String field = Literals.string(method.cppName())
                    + method.parameters().stream()
                            .filter(index -> !index.is(Parameter.Effect.SETS_FIELD))
                            .map(index -> " + ',' + " + index.name())
                            .collect(Collectors.joining());
            after.add(lifetimes() + ".setField(" + holder + ", " + field
                    + JavaWords.trailing(held(Parameter.Effect.SETS_FIELD)) + ");");
        }
        return after;
    }

    private List<String> keeping(String holder) {
        List<String> kept = held(Parameter.Effect.KEPT, Parameter.Effect.POINTERS_KEPT);
        return kept.isEmpty() ? List.of() : List.of(lifetimes() + ".keep(" + holder + JavaWords.trailing(kept) + ");");
    }

    /** Returns what must be kept of the arguments with one of these effects, and the frame that has their copies. */
    private List<String> held(Parameter.Effect... effects) {
        Predicate<Parameter> affected = parameter -> Stream.of(effects).anyMatch(parameter::is);
        List<String> held = new ArrayList<>();
        for (Parameter parameter : method.parameters().stream().filter(affected).toList()) {
            boolean itself = Stream.of(effects).anyMatch(effect -> parameter.is(effect) && !effect.isOfPointers());
            boolean copied = parameter.crossing().exposure() == Exposure.COPIED
                    && parameter.crossing().parts().anyMatch(Instance.class::isInstance);
            if (copied || (!itself && parameter.crossing() instanceof Instance)) {
                held.add(pointersOf(parameter.name()));
            } else if (isHeldByAddress(parameter)) {
                held.add(asVararg(parameter));
            }
        }
        held.addAll(lastingFrame(affected));
        return held;
    }

    private String pointersOf(String value) {
        return lifetimes() + ".pointersOf(" + value + ")";
    }

    /** A smart pointer needs no help to keep its object. */
    private static boolean isHeldByAddress(Parameter parameter) {
        return parameter.crossing().exposure().givesAddress()
                && parameter.crossing().parts().noneMatch(SmartPointer.class::isInstance);
    }

    private List<String> lastingFrame(Predicate<Parameter> wanted) {
        return method.parameters().stream().filter(wanted).anyMatch(each -> each.is(Parameter.Effect.LASTING))
                ? List.of(words.frame(JavaWords.Frame.LASTING))
                : List.of();
    }

    private List<String> arguments(Predicate<Parameter> wanted) {
        return method.parameters().stream().filter(wanted).map(this::asVararg).toList();
    }

    /** Without the cast, javac warns that it is unsure whether an array of objects is one argument or several. */
    private String asVararg(Parameter parameter) {
        return parameter.crossing().javaType() instanceof JavaType.ArrayOf(JavaType element)
                        && !(element instanceof Primitive)
                ? "(" + imports.type(ClassName.lang("Object")) + "[]) " + parameter.name()
                : parameter.name();
    }

    private String lifetimes() {
        return imports.glue("Lifetimes");
    }
}
