package dev.gatun.map;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Function.Trait;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Standard;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.Bond;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaTypes;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Method.Flag;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes callables of functions, methods and constructors. */
final class Functions {
    private static final CppType STRING = Named.standard("basic_string", Builtin.CHAR);

    private final Types types;
    private final Declarations declarations;
    private final Annotations annotations;
    private final Report report;
    private final Set<String> renamingMacros = new HashSet<>();

    Functions(Types types, Report report) {
        this.types = types;
        this.declarations = types.declarations();
        this.annotations = new Annotations(types);
        this.report = report;
        declarations.renames().values().forEach(renamingMacros::addAll);
    }

    /** Returns the callables of a free function: in the global class, and for an operator on its left operand. */
    List<Callable> free(Function function) {
        // A macro has since given its name to another function, which is what a call by that name reaches.
        if (function.kind() == Function.Kind.FREE
                && renamingMacros.contains(function.name().simple())) {
            return List.of();
        }
        return orReport(function, () -> {
            String symbol = Operators.symbol(function.name().simple());
            String callee = function.kind() == Function.Kind.FREE
                    ? guarded(function, new Name(function.name().namespaces(), null, function.callName()).spelling())
                    : function.callName();
            List<CppType> operands = function.parameterTypes();
            if (symbol.equals("<<")
                    && operands.size() == 2
                    && Standard.of(operands.getFirst().bare()) == Standard.OSTREAM) {
                return List.of(printer(function, callee));
            }
            String name =
                    new FunctionNames(types).of(function, declarations.globals().functions());
            List<Callable> callables = new ArrayList<>();
            Callable global = callable("", name, Method.Kind.STATIC, function, callee, 0);
            global.namespaces = types.directives().prefixesOf(function.name());
            global.alias = name.equals("_" + function.name().simple())
                    ? JavaNames.outsidePointer(function.name().simple())
                    : "";
            callables.add(global);
            for (String macro :
                    declarations.renames().getOrDefault(function.name().simple(), List.of())) {
                callables.add(callable("", JavaNames.member(macro), Method.Kind.STATIC, function, callee, 0)
                        .quietly());
            }
            if (!symbol.isEmpty() && !operands.isEmpty()) {
                receiverFor(operands.getFirst()).ifPresent(left -> {
                    Callable method = callable(left.owner(), name, Method.Kind.INSTANCE, function, callee, 1)
                            .on(left.crossing());
                    callables.add(method.quietly());
                });
            }
            return callables;
        });
    }

    private record Receiver(String owner, Crossing crossing) {}

    /** Returns how an operand is the receiver, if its type is generated here. */
    private Optional<Receiver> receiverFor(CppType operand) {
        try {
            boolean mutable = operand instanceof CppType.Reference reference && reference.isMutable();
            if (types.asClass(operand.bare()).isPresent() && !(operand instanceof CppType.Reference r && r.rvalue())) {
                Instance object = types.instance(
                        mutable ? operand.bare() : CppType.constant(operand.bare()), Instance.Mode.REFERENCE);
                return Optional.of(new Receiver(object.javaClass(), object))
                        .filter(found -> JavaTypes.isOwn(found.owner()));
            }
            return types.scalar(operand.bare())
                    .flatMap(scalar ->
                            scalar instanceof EnumValue value && !mutable && JavaTypes.isOwn(value.javaClass())
                                    ? Optional.of(new Receiver(value.javaClass(), value))
                                    : Optional.empty());
        } catch (Unmappable reportedWithTheStaticForm) {
            return Optional.empty();
        }
    }

    private Callable printer(Function function, String callee) throws Unmappable {
        Receiver printed = receiverFor(function.parameterTypes().get(1))
                .orElseThrow(() ->
                        new Unmappable(Unbound.Reason.NO_JAVA_FORM, "what it prints has no class to hold a toString"));
        return new Callable(printed.owner(), "toString", Method.Kind.INSTANCE, function.display(), function.origin())
                .on(printed.crossing())
                .giving(STRING, "gatun::printed([&](std::ostream& gatun_out) { " + callee + "(gatun_out, @this); })");
    }

    /**
     * Returns the callables of a member of {@code declarer}, as members of {@code owner}, which is it or derives from
     * it.
     */
    List<Callable> member(Function function, Named owner, Named declarer) {
        return orReport(function, () -> {
            String javaClass = types.javaName(owner);
            if (function.kind() == Function.Kind.CONSTRUCTOR) {
                return constructor(function, owner);
            }
            String name = new FunctionNames(types)
                    .of(function, declarations.membersOf(declarer).functions());
            if (function.kind() == Function.Kind.STATIC) {
                String callee = guarded(function, declarer.spelling() + "::" + function.callName());
                return List.of(callable(javaClass, name, Method.Kind.STATIC, function, callee, 0));
            }
            boolean onConst = function.is(Trait.CONST);
            Instance receiver = types.instance(onConst ? CppType.constant(owner) : owner, Instance.Mode.REFERENCE);
            String object = owner.equals(declarer)
                    ? "@this"
                    : "static_cast<" + (onConst ? "const " : "") + declarer.spelling() + "&>(@this)";
            String callee = guarded(function, object + "." + function.callName());
            Callable method = callable(javaClass, name, Method.Kind.INSTANCE, function, callee, 0)
                    .on(receiver);
            String symbol = Operators.symbol(function.name().simple());
            if (symbol.equals("=")) {
                if (!types.classes().isTrivial(owner)) {
                    method.with(Flag.RESIZES);
                }
                if (receiver.bond() != Bond.NONE) {
                    method.with(Flag.REBINDS);
                }
            }
            if (symbol.equals("[]")
                    && function.parameters().size() == 1
                    && function.result() instanceof CppType.Reference element
                    && element.isMutable()) {
                Callable put = new Callable(
                                javaClass, "put", Method.Kind.INSTANCE, function.display(), function.origin())
                        .on(receiver);
                put.parameters.addAll(function.parameters());
                return List.of(
                        method,
                        Variables.keeping(
                                put.taking("value", element.target())
                                        .doing(callee + "(@0) = @1")
                                        .quietly(),
                                types));
            }
            return List.of(method);
        });
    }

    private List<Callable> constructor(Function function, Named owner) throws Unmappable {
        CppClass read = types.classes().get(owner);
        boolean peer = types.classes().isOverridable(owner);
        if (types.directives().say(Directive.Kind.PURIFY, owner)
                || (!peer && (read.is(CppClass.Trait.ABSTRACT) || !function.isPublic()))) {
            return List.of();
        }
        List<CppType> parameters = function.parameterTypes();
        Callable constructor = callable(
                types.javaName(owner),
                "",
                peer ? Method.Kind.PEER_CONSTRUCTOR : Method.Kind.CONSTRUCTOR,
                function,
                made(owner, Bond.NONE).allocation(),
                0);
        if (peer) {
            constructor.access = arity -> new Access.Expression("new @peer(@this"
                    + (arity == 0
                            ? ")"
                            : ", " + Access.Expression.arguments(arity).substring(1)));
            if (read.is(CppClass.Trait.ABSTRACT) || !function.isPublic()) {
                constructor.with(Flag.PROTECTED);
            }
        }
        boolean copies = parameters.size() == 1
                && parameters.getFirst() instanceof CppType.Reference r
                && r.bare().equals(owner)
                && !r.isMutable();
        boolean keeps = read.is(CppClass.Trait.HOLDS_POINTERS)
                || parameters.stream()
                        .anyMatch(type -> type.bare() instanceof CppType.Pointer(CppType target)
                                && types.asClass(target).isPresent());
        constructor.fixedResult = made(owner, !keeps ? Bond.NONE : copies ? Bond.COPY : Bond.REFERS);
        return List.of(constructor);
    }

    /** Returns the crossing of what a constructor makes. */
    Instance made(Named type, Bond unlessAView) throws Unmappable {
        Instance made = types.instance(type, Instance.Mode.OWNED);
        return made.bond() == Bond.VIEW ? made : made.withBond(unlessAView);
    }

    /** Makes a callable that passes its arguments to {@code callee}, after the receiver if {@code receivers} is one. */
    private Callable callable(
            String owner, String name, Method.Kind kind, Function function, String callee, int receivers) {
        Callable callable = new Callable(owner, name, kind, function.display(), function.origin());
        callable.function = function;
        callable.quiet = function.is(Trait.IMPLICIT) || !function.isPublic();
        callable.parameters.addAll(
                function.parameters().subList(receivers, function.parameters().size()));
        callable.defaults = function.parameters().size() - function.required();
        boolean ordering = function.name().simple().equals("operator<=>")
                || Standard.of(function.result().bare()) == Standard.ORDERING;
        callable.result = ordering ? Builtin.INT : function.result();
        callable.access = arity -> {
            String arguments = Access.Expression.arguments(arity);
            String call = callee
                    + (receivers == 0 ? arguments : "(@this" + (arity == 0 ? ")" : ", " + arguments.substring(1)));
            return new Access.Expression(ordering ? "gatun::sign(" + call + ")" : call);
        };
        if (function.is(Trait.NOEXCEPT)) {
            callable.with(Flag.NOEXCEPT);
        }
        if (function.parameterTypes().stream()
                .anyMatch(type -> Standard.of(type.bare()) == Standard.INITIALIZER_LIST)) {
            callable.standing = Callable.Standing.LAST_RESORT;
        }
        annotations.apply(function, callable);
        return callable;
    }

    private static String guarded(Function function, String callee) {
        return function.is(Trait.HIDDEN_BY_MACRO) ? "(" + callee + ")" : callee;
    }

    private interface Attempt {
        List<Callable> get() throws Unmappable;
    }

    private List<Callable> orReport(Function function, Attempt attempt) {
        try {
            return attempt.get();
        } catch (Unmappable e) {
            if (function.isPublic()) {
                report.add(function.origin(), function.display(), e.reason, e.detail);
            }
            return List.of();
        }
    }
}
