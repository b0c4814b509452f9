package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.Type;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.context.SearchBudget;
import dev.gatun.read.context.TypeWorklist;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.probes.Probes;
import dev.gatun.read.types.TypePattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The instances that a user would try first, of the function templates that have a {@link LikelyUse}. They are asked for
 * when the rest of the search is over, so that it is known which overloads they must leave alone.
 */
final class GuessedFunctions {
    private static final int MOST_CALLS = 600;

    /** Where more instances fit the other parameters, nothing says which a program would use. */
    private static final int MOST_FILLINGS = 4;

    private record Template(
            FunctionReader reader,
            Name name,
            Function.Kind kind,
            TemplateSignature signature,
            LikelyUse use,
            boolean fixedResult) {
        boolean needsInstances() {
            return !(use instanceof LikelyUse.Format)
                    && signature.patterns().stream().anyMatch(UseFinder::needsInstance);
        }
    }

    private final ReadContext context;
    private final List<Template> waiting = new ArrayList<>();
    private final ClassIndex classes;

    /** Overloads often lead to one call, so it is asked once and each hears the answer. */
    private final Map<String, List<Consumer<Probes.Answer>>> asked = new HashMap<>();

    private int spent;

    GuessedFunctions(ReadContext context) {
        this.context = context;
        classes = new ClassIndex(context);
    }

    void add(FunctionReader reader, Cursor template, Name name, Function.Kind kind, TemplateSignature signature) {
        boolean putForward = switch (kind) {
            case FREE, STATIC, METHOD ->
                !name.simple().matches("_.*|operator\\W.*")
                        || (kind == Function.Kind.METHOD && name.simple().matches("operator(=|<<)"));
            default -> false;
        };
        if (putForward
                && classes.isDemanded(name.outer())
                && !signature.origin().deprecated()
                && FunctionReader.definitionOf(template).isPresent()) {
            Type result = template.type().result();
            boolean fixedResult = !TypePattern.isDependent(result.canonical());
            new UseFinder(template, signature, TypePattern.of(result, reader.types()))
                    .uses()
                    .forEach(use -> waiting.add(new Template(reader, name, kind, signature, use, fixedResult)));
        }
    }

    void addMemberType(Named owner, String name) {
        classes.addMemberType(owner, name);
    }

    /** Starts with the likeliest uses, and among those with the templates that are nearest to the named headers. */
    void ask() {
        waiting.sort(Comparator.comparing((Template template) -> template.use() instanceof LikelyUse.OwnClass)
                .thenComparing(Template::needsInstances)
                .thenComparing(template -> template.use().isLongShot())
                .thenComparingInt(template -> context.boundFiles()
                        .depths()
                        .getOrDefault(template.signature().origin().file(), Integer.MAX_VALUE)));
        for (Template template : waiting) {
            context.guard()
                    .declaration(template.signature().origin(), template.name().display(), () -> ask(template));
        }
        waiting.clear();
        asked.clear();
    }

    private void ask(Template template) {
        if (spent >= MOST_CALLS) {
            return;
        }
        List<Function> overloads = context.builder().overloadsOf(template.name());
        List<LikelyUse.Call> calls = fillings(template).stream()
                .flatMap(patterns -> template.use().calls(patterns, overloads, classes).stream())
                .toList();
        if (spent + calls.size() <= MOST_CALLS) {
            calls.forEach(call -> ask(template, call));
        }
    }

    /** Returns the parameters with each way to put demanded instances for the patterns of the library's templates. */
    private List<List<TypePattern>> fillings(Template template) {
        List<List<TypePattern>> fillings = List.of(List.of());
        for (TypePattern pattern : template.signature().patterns()) {
            List<TypePattern> choices = template.needsInstances() && UseFinder.needsInstance(pattern)
                    ? instancesFor(pattern)
                    : List.of(pattern);
            if (fillings.size() * choices.size() > MOST_FILLINGS) {
                return List.of();
            }
            fillings = fillings.stream()
                    .flatMap(start -> choices.stream()
                            .map(next -> Stream.concat(start.stream(), Stream.of(next))
                                    .toList()))
                    .toList();
        }
        return fillings;
    }

    private List<TypePattern> instancesFor(TypePattern pattern) {
        return !(pattern.core() instanceof TypePattern.Instance instance)
                        || (pattern instanceof TypePattern.Derived derived
                                && derived.step() == TypePattern.Step.RVALUE_REFERENCE)
                ? List.of()
                : context.worklist().instancesOf(instance.template().generic()).stream()
                        .map(TypeWorklist.Item::type)
                        .filter(type -> classes.isDemanded(type) && instance.match(type, new HashMap<>()))
                        .<TypePattern>map(type -> new TypePattern.Known(pattern.around(type)))
                        .toList();
    }

    private void ask(Template template, LikelyUse.Call call) {
        Name name = template.name();
        TemplateSignature signature = template.signature();
        String text = FunctionReader.call(
                name,
                template.kind(),
                name.simple() + (call.written().isEmpty() ? "" : " <" + CppType.spell(call.written()) + ">"),
                signature.onConst(),
                call.arguments().stream().map(FunctionReader::given).toList());
        if (!asked.containsKey(text)) {
            if (!context.worklist()
                    .budget()
                    .payForCall(name.generic(), SearchBudget.Priority.MAIN, signature.origin())) {
                return;
            }
            spent++;
            List<Consumer<Probes.Answer>> listeners = new ArrayList<>();
            asked.put(text, listeners);
            context.probes().askCall(text, answer -> listeners.forEach(listener -> listener.accept(answer)));
        }
        Objects.requireNonNull(asked.get(text))
                .add(answer -> answer.callee()
                        .filter(signature::isTemplateOf)
                        .ifPresent(callee -> read(template, call, callee)));
    }

    private void read(Template template, LikelyUse.Call call, Cursor callee) {
        FunctionReader reader = new FunctionReader(
                context,
                template.reader().types().within(call.arguments()).within(call.written()),
                template.reader().chain().throughDeduction());
        Function function = reader.read(callee, template.name(), template.kind());
        if (isAsExpected(template, call, function.result())) {
            reader.add((template.use() instanceof LikelyUse.Format ? asCalled(function, call) : function)
                    .declaredAt(template.signature().origin())
                    .with(Function.Trait.GUESSED, Function.Trait.FOREIGN));
        }
    }

    private boolean isAsExpected(Template template, LikelyUse.Call call, CppType result) {
        return switch (template.use()) {
            case LikelyUse.ValueOut(boolean onlyNamed) ->
                onlyNamed || LikelyUse.gives(result, call.written().getFirst());
            case LikelyUse.MemberType _ -> true;
            case LikelyUse.ValueIn _,
                    LikelyUse.ValueInto _,
                    LikelyUse.Samples _,
                    LikelyUse.Format _,
                    LikelyUse.OwnClass _ -> template.fixedResult() || isBound(result);
        };
    }

    /** A guess is not worth a class of its own. */
    private boolean isBound(CppType type) {
        return switch (type.bare()) {
            case Builtin _ -> true;
            case CppType.Pointer(CppType target) -> isBound(target);
            case Named named ->
                !named.isInstantiated()
                        || StandardTypes.isText(named)
                        || context.worklist().has(named);
            default -> false;
        };
    }

    /** C++ makes the format of the string, so Java needs no class for each list of arguments. */
    private static Function asCalled(Function function, LikelyUse.Call call) {
        return function.withParameters(IntStream.range(0, call.arguments().size())
                .mapToObj(i -> new Function.Parameter(
                        function.parameters().get(i).name(),
                        call.arguments().get(i),
                        call.arguments().get(i).display()))
                .toList());
    }
}
