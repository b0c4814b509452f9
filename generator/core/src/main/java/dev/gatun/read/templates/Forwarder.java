package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Function.Trait;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypePattern;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A function template that ends in a pack, taken for one that hands the pack to a constructor, as {@code
 * create(Args&&...)} does. It gets an overload for each constructor of the class that it makes or holds. That is a guess,
 * and the trial of each thunk drops the overloads for which it is wrong.
 */
final class Forwarder {
    /** The template with nothing in its pack, and the class that it may construct. */
    private record Target(Function bare, Named made) {}

    private final FunctionReader reader;
    private final ReadContext context;
    private final Name name;
    private final Function.Kind kind;
    private final boolean onConst;
    private final Origin origin;
    private final String id;

    /** The parameters before those that are handed on. */
    private final List<Function.Parameter> own;

    /** How many bare parameters come before the pack, as in {@code Holder(Head&&, Tail&&...)}. */
    private final int heads;

    /** As in {@code template <class R = Value, class... A> R call(A&&...)}, which makes nothing of its arguments. */
    private final boolean callerPicksResult;

    private final Set<String> asked = new HashSet<>();
    private final Set<Target> targets = new LinkedHashSet<>();
    private final Set<String> added = new HashSet<>();

    private Forwarder(
            FunctionReader reader, Cursor template, Name name, Function.Kind kind, List<Function.Parameter> own) {
        this.reader = reader;
        this.name = name;
        this.kind = kind;
        this.own = own;
        context = reader.context();
        onConst = template.is(Cursor.Is.CONST_METHOD);
        origin = Origins.of(template);
        id = template.usr();
        String result = template.type().result().spelling();
        callerPicksResult = kind == Function.Kind.METHOD
                && template.children(CursorKind.TYPE_PARAMETER).stream()
                        .anyMatch(each -> each.name().equals(result));
        heads = template.parameters().size() - own.size() - 1;
    }

    static Optional<Forwarder> of(
            FunctionReader reader, Cursor template, Name name, Function.Kind kind, List<TypePattern> patterns) {
        if (patterns.isEmpty() || !(patterns.getLast() instanceof TypePattern.Pack) || kind == Function.Kind.FRIEND) {
            return Optional.empty();
        }
        List<Function.Parameter> own = new ArrayList<>();
        while (patterns.get(own.size()) instanceof TypePattern.Known(CppType type)) {
            Cursor parameter = template.parameters().get(own.size());
            own.add(new Function.Parameter(
                    parameter.name(), type, parameter.type().spelling()));
        }
        List<TypePattern> heads = patterns.subList(own.size(), patterns.size() - 1);
        boolean forwards = kind == Function.Kind.CONSTRUCTOR
                ? heads.stream().allMatch(head -> head.core() instanceof TypePattern.Variable)
                : heads.isEmpty();
        return forwards ? Optional.of(new Forwarder(reader, template, name, kind, own)) : Optional.empty();
    }

    boolean hasOverloads() {
        return !added.isEmpty();
    }

    /** Adds the overloads for the constructors that have been read since the last time. */
    void advance() {
        if (kind == Function.Kind.CONSTRUCTOR) {
            Function bare =
                    new Function(name, kind, List.of(), List.of(), Builtin.VOID, own, own.size(), Set.of(), id, origin);
            held().forEach(made -> targets.add(new Target(bare, made)));
        } else if (!callerPicksResult) {
            instantiate("");
        }
        targets.forEach(target ->
                context.builder().constructorsOf(target.made()).forEach(constructor -> add(target, constructor)));
    }

    /** Finds what the template makes when it is given the leading arguments {@code text}, such as {@code <Widget>}. */
    void instantiate(String text) {
        if (kind == Function.Kind.CONSTRUCTOR || !asked.add(text)) {
            return;
        }
        List<String> arguments =
                own.stream().map(each -> FunctionReader.given(each.type())).toList();
        context.probes()
                .askCall(
                        FunctionReader.call(name, kind, name.simple() + " " + text, onConst, arguments),
                        answer -> answer.callee()
                                .filter(callee -> callee.pattern().kind() == CursorKind.FUNCTION_TEMPLATE)
                                .map(callee -> reader.read(callee, name, kind))
                                .ifPresent(this::aimAt));
    }

    private void aimAt(Function bare) {
        CppType result = bare.result().bare();
        CppType core = result instanceof CppType.Pointer(CppType target) ? target.unqualified() : result;
        Stream<Named> made;
        if (name.simple().startsWith("emplace")) {
            made = held();
        } else if (!(core instanceof Named named) || (kind == Function.Kind.METHOD && named.equals(name.outer()))) {
            made = Stream.empty();
        } else {
            made = named.name().isStandard() || context.worklist().isSmartPointer(named)
                    ? firstArgument(named)
                    : Stream.of(named);
        }
        made.forEach(type -> {
            context.worklist().reach(type, reader.chain());
            targets.add(new Target(bare, type));
        });
    }

    /** Returns what the template's class is a holder of, if it or a base is an instance. */
    private Stream<Named> held() {
        Named owner = name.outer();
        CppClass read = owner == null ? null : context.builder().classes().get(owner);
        return read == null
                ? Stream.empty()
                : Stream.concat(Stream.of(read.type()), read.bases().stream().map(CppClass.Base::type))
                        .flatMap(Forwarder::firstArgument)
                        .filter(type -> !type.equals(owner));
    }

    private static Stream<Named> firstArgument(Named type) {
        return type.arguments().stream()
                .limit(1)
                .flatMap(argument -> argument.unqualified() instanceof Named named ? Stream.of(named) : null);
    }

    private void add(Target target, Function constructor) {
        Function bare = target.bare();
        if (constructor.parameters().size() < heads || !added.add(bare.signature() + constructor.signature())) {
            return;
        }
        Set<Trait> traits = EnumSet.of(Trait.IMPLICIT, Trait.FOREIGN);
        traits.addAll(bare.traits());
        traits.remove(Trait.NOEXCEPT);
        if (kind == Function.Kind.CONSTRUCTOR) {
            traits.add(Trait.EXPLICIT);
        }
        reader.add(new Function(
                        name,
                        kind,
                        bare.templateArguments(),
                        bare.undeduced(),
                        bare.result(),
                        Stream.concat(own.stream(), constructor.parameters().stream())
                                .toList(),
                        own.size() + Math.max(heads, constructor.required()),
                        traits,
                        id + constructor.id(),
                        constructor.origin().comment().isEmpty() ? origin : constructor.origin())
                .asPublic());
    }
}
