package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.context.SearchBudget;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.types.TypePattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The instances that a user would try first, of the function templates that have a {@link LikelyUse}. They are asked for
 * when the rest of the search is over, so that it is known which overloads they must leave alone.
 */
final class GuessedFunctions {
    private static final int MOST_CALLS = 600;

    private record Template(
            FunctionReader reader,
            Name name,
            Function.Kind kind,
            TemplateSignature signature,
            LikelyUse use,
            boolean fixedResult) {}

    private final ReadContext context;
    private final List<Template> waiting = new ArrayList<>();
    private final Map<String, Set<Named>> memberTypes = new HashMap<>();
    private int asked;

    GuessedFunctions(ReadContext context) {
        this.context = context;
    }

    void add(FunctionReader reader, Cursor template, Name name, Function.Kind kind, TemplateSignature signature) {
        boolean putForward = switch (kind) {
            case FREE, STATIC, METHOD ->
                !name.simple().matches("_.*|operator\\W.*")
                        || (kind == Function.Kind.METHOD && name.simple().matches("operator(=|<<)"));
            default -> false;
        };
        if (putForward
                && isDemanded(name.outer())
                && !signature.origin().deprecated()
                && BareParameter.definitionOf(template).isPresent()) {
            boolean fixedResult =
                    !TypePattern.isDependent(template.type().result().canonical());
            LikelyUse.of(template, signature, reader.types())
                    .ifPresent(use -> waiting.add(new Template(reader, name, kind, signature, use, fixedResult)));
        }
    }

    void addMemberType(Named owner, String name) {
        if (isDemanded(owner)) {
            memberTypes.computeIfAbsent(name, _ -> new LinkedHashSet<>()).add(owner);
        }
    }

    private boolean isDemanded(@Nullable Named owner) {
        return owner == null
                || !owner.isInstantiated()
                || context.worklist().budget().isDemanded(owner);
    }

    /** Starts with the templates that are nearest to the named headers. */
    void ask() {
        waiting.sort(Comparator.comparing((Template template) -> template.use().isLongShot())
                .thenComparingInt(template -> context.boundFiles()
                        .depths()
                        .getOrDefault(template.signature().origin().file(), Integer.MAX_VALUE)));
        for (Template template : waiting) {
            context.guard()
                    .declaration(template.signature().origin(), template.name().display(), () -> ask(template));
        }
        waiting.clear();
    }

    private void ask(Template template) {
        TemplateSignature signature = template.signature();
        List<LikelyUse.Call> calls = asked >= MOST_CALLS
                ? List.of()
                : template.use()
                        .calls(signature.patterns(), context.builder().overloadsOf(template.name()), memberTypes);
        if (asked + calls.size() <= MOST_CALLS) {
            for (LikelyUse.Call call : calls) {
                if (context.worklist()
                        .budget()
                        .payForCall(template.name().generic(), SearchBudget.Priority.MAIN, signature.origin())) {
                    asked++;
                    ask(template, call);
                }
            }
        }
    }

    private void ask(Template template, LikelyUse.Call call) {
        Name name = template.name();
        TemplateSignature signature = template.signature();
        FunctionReader reader = new FunctionReader(
                context,
                template.reader().types().within(call.arguments()).within(call.written()),
                template.reader().chain().throughDeduction());
        String text = FunctionReader.call(
                name,
                template.kind(),
                name.simple() + (call.written().isEmpty() ? "" : " <" + CppType.spell(call.written()) + ">"),
                signature.onConst(),
                call.arguments().stream().map(FunctionReader::given).toList());
        context.probes()
                .askCall(
                        text,
                        answer -> answer.callee()
                                .filter(signature::isTemplateOf)
                                .map(callee -> reader.read(callee, name, template.kind()))
                                .filter(function -> isAsExpected(template, call, function.result()))
                                .map(function -> template.use() instanceof LikelyUse.Format
                                        ? asCalled(function, call)
                                        : function)
                                .ifPresent(function -> reader.add(function.declaredAt(signature.origin())
                                        .with(Function.Trait.GUESSED, Function.Trait.FOREIGN))));
    }

    private boolean isAsExpected(Template template, LikelyUse.Call call, CppType result) {
        return switch (template.use()) {
            case LikelyUse.ValueOut(boolean onlyNamed) ->
                onlyNamed || LikelyUse.gives(result, call.written().getFirst());
            case LikelyUse.MemberType _ -> true;
            case LikelyUse.ValueIn _, LikelyUse.ValueInto _, LikelyUse.Samples _, LikelyUse.Format _ ->
                template.fixedResult() || isBound(result);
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
