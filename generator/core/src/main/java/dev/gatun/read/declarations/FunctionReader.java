package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Function.Trait;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.context.Bodies;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypeReader;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads functions that are not templates, or are instances of them, and queues the types in their signatures. */
public record FunctionReader(ReadContext context, TypeReader types, InstantiationChain chain) {
    /** Reads {@code cursor} as a function of that name, which differs from its own if a class inherits it. */
    public Function read(Cursor cursor, Name name, Function.Kind kind) {
        Type type = cursor.type();
        CppType result = types.read(type.result());
        List<Cursor> cursors = cursor.parameters();
        List<Function.Parameter> parameters = new ArrayList<>();
        for (Cursor parameter : cursors) {
            CppType taken = types.readParameter(parameter.type());
            parameters.add(new Function.Parameter(
                    parameter.name(),
                    taken,
                    parameter.type().spelling(),
                    new DefaultReader(types, name).of(cursor, parameters.size()),
                    taken.bare() instanceof CppType.Pointer && NonNullAttributes.mark(cursor, parameters.size())));
        }
        TemplateArguments arguments = kind == Function.Kind.CONSTRUCTOR || kind == Function.Kind.CONVERSION
                ? TemplateArguments.NONE
                : TemplateArguments.of(cursor, types);
        if (context.directives().isJavaStyle()) {
            context.builder().written().put(cursor.usr(), NonNullAttributes.written(cursor));
        }
        Bodies.Body body = context.bodies().of(cursor);
        LeafAnalysis.leaf(
                        body.function(),
                        kind == Function.Kind.METHOD
                                && types.read(cursor.parent().type()).equals(name.outer()))
                .ifPresent(leaf -> context.builder().leaves().put(cursor.usr(), leaf));
        if (parameters.stream().anyMatch(parameter -> !(parameter.type().bare() instanceof Builtin))) {
            context.builder()
                    .bodies()
                    .computeIfAbsent(
                            cursor.usr(),
                            _ -> LifetimeAttributes.correct(
                                    new StoreAnalysis(body.layouts()).of(body.function()), cursors));
        }
        return new Function(
                kind == Function.Kind.CONVERSION
                        ? new Name(name.namespaces(), name.outer(), "operator " + result.spelling())
                        : name,
                kind,
                arguments.spelled(),
                arguments.undeduced(),
                result,
                parameters,
                cursors.size() - Math.min(cursors.size(), defaults(cursor)),
                traits(cursor, type),
                cursor.usr(),
                Origins.of(cursor));
    }

    public static Function.Kind kindOf(Cursor cursor) {
        return switch (cursor.kind() == CursorKind.FUNCTION_TEMPLATE ? cursor.instanceKind() : cursor.kind()) {
            case CONSTRUCTOR -> Function.Kind.CONSTRUCTOR;
            case CONVERSION -> Function.Kind.CONVERSION;
            case METHOD -> cursor.is(Cursor.Is.STATIC_METHOD) ? Function.Kind.STATIC : Function.Kind.METHOD;
            default -> Function.Kind.FREE;
        };
    }

    /**
     * Counts the trailing parameters that have defaults. Clang fills in an instance's default only when a call uses it,
     * so its template is asked too.
     */
    public static int defaults(Cursor function) {
        int count = 0;
        for (Cursor parameter : function.parameters().reversed()) {
            if (!parameter.initializer().exists()) {
                break;
            }
            count++;
        }
        Cursor pattern = function.pattern();
        return pattern.exists() ? Math.max(count, defaults(pattern)) : count;
    }

    private Set<Trait> traits(Cursor cursor, Type type) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        note(traits, Trait.CONST, cursor.is(Cursor.Is.CONST_METHOD));
        note(traits, Trait.LVALUE_ONLY, type.referenceQualifier().equals("&"));
        note(traits, Trait.RVALUE_ONLY, type.referenceQualifier().equals("&&"));
        note(traits, Trait.VIRTUAL, cursor.is(Cursor.Is.VIRTUAL));
        note(traits, Trait.PURE, cursor.is(Cursor.Is.PURE));
        note(traits, Trait.NOEXCEPT, type.isNoexcept());
        note(traits, Trait.EXPLICIT, cursor.is(Cursor.Is.EXPLICIT));
        note(traits, Trait.VARIADIC, type.isVariadic());
        note(traits, Trait.PROTECTED, cursor.access() == Cursor.AccessSpecifier.PROTECTED);
        note(traits, Trait.PRIVATE, cursor.access() == Cursor.AccessSpecifier.PRIVATE);
        note(traits, Trait.IMPLICIT, cursor.is(Cursor.Is.DEFAULTED));
        note(traits, Trait.HIDDEN_BY_MACRO, context.callMacros().contains(cursor.name()));
        note(traits, Trait.BOUND_TO_ARGUMENTS, cursor.parameters().stream().anyMatch(LifetimeAttributes::marks));
        note(traits, Trait.BOUND_TO_THIS, LifetimeAttributes.marksThis(cursor, type));
        note(
                traits,
                Trait.MAY_SET_ERRNO,
                cursor.kind() != CursorKind.CONSTRUCTOR
                        && !cursor.pattern().exists()
                        && context.boundFiles().contains(cursor)
                        && context.errnoUsers().includes(cursor));
        return traits;
    }

    private static void note(Set<Trait> traits, Trait trait, boolean holds) {
        if (holds) {
            traits.add(trait);
        }
    }

    /** Reads and adds a function, first having the compiler work out its result if that is {@code auto}. */
    public void add(Cursor cursor, Name name, Function.Kind kind, UnaryOperator<Function> adjust) {
        if (cursor.availability() == Cursor.Availability.DELETED) {
            return;
        }
        Function function = adjust.apply(read(cursor, name, kind));
        if (!isUndeduced(cursor.type().result()) || function.is(Trait.RVALUE_ONLY)) {
            add(function);
            return;
        }
        List<String> arguments =
                function.parameterTypes().stream().map(FunctionReader::given).toList();
        String call = call(function.name(), kind, function.callName(), function.is(Trait.CONST), arguments);
        context.probes()
                .askCall(
                        call,
                        answer -> answer.callee()
                                .ifPresentOrElse(
                                        callee -> add(adjust.apply(read(callee, name, kind))),
                                        () -> report(
                                                function,
                                                Unbound.Reason.DOES_NOT_COMPILE,
                                                answer.error().orElse(""))));
    }

    /** Finds a function's body. A member of an instance has that in the class template. */
    public static Optional<Cursor> definitionOf(Cursor function) {
        return Stream.iterate(function, Cursor::exists, Cursor::pattern)
                .map(Cursor::definition)
                .filter(Cursor::exists)
                .findFirst();
    }

    private static boolean isUndeduced(Type type) {
        Type canonical = type.canonical();
        return canonical.kind() == TypeKind.AUTO
                || (canonical.pointee().kind() != TypeKind.INVALID && isUndeduced(canonical.pointee()));
    }

    public void add(Function function) {
        if (context.directives().say(Directive.Kind.SKIP, function)) {
            report(function, Unbound.Reason.SKIPPED, "");
            return;
        }
        context.builder().add(function);
        if (chain.steps().isEmpty()) {
            context.worklist().budget().earn();
        }
        boolean callable = function.isPublic() && !function.is(Trait.RVALUE_ONLY);
        if (callable || function.is(Trait.PURE)) {
            follow(function);
        }
    }

    /** Queues the types in a function's signature. */
    public void follow(Function function) {
        List<CppType> reached = new ArrayList<>(function.parameterTypes());
        if (function.name().simple().equals("operator<<")
                && reached.size() == 2
                && StandardTypes.isOutputStream(reached.getFirst().bare())) {
            // It becomes toString, which needs no class for the stream.
            reached.removeFirst();
        } else {
            reached.add(function.result());
        }
        reached.forEach(type -> context.worklist().reach(type, chain));
    }

    private void report(Function function, Unbound.Reason reason, String detail) {
        Origin origin = function.origin();
        context.builder().unbound(origin, function.display(), reason, detail);
    }

    /** Spells an expression of that type for a probe, as {@code std::declval} would. */
    public static String given(CppType type) {
        return "gatun::given<" + type.spelling() + ">()";
    }

    /** Spells a call, for a probe. */
    public static String call(Name name, Function.Kind kind, String callName, boolean onConst, List<String> arguments) {
        String list = arguments.stream().collect(Collectors.joining(", ", "(", ")"));
        String owner = name.outer() == null ? "" : name.outer().spelling();
        return switch (kind) {
            case CONSTRUCTOR -> owner + list;
            case METHOD, CONVERSION -> "gatun::given<" + (onConst ? "const " : "") + owner + "&>()." + callName + list;
            case FRIEND, MACRO -> callName + list;
            case FREE, STATIC -> new Name(name.namespaces(), name.outer(), callName).spelling() + list;
        };
    }
}
