package dev.gatun.map.members;

import static dev.gatun.model.Expression.allArguments;
import static dev.gatun.model.Expression.argument;
import static dev.gatun.model.Expression.self;
import static dev.gatun.model.Expression.support;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.EnumValue;
import dev.gatun.crossing.Instance;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Report;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.lifetimes.ResultLifetimes;
import dev.gatun.map.lifetimes.Storing;
import dev.gatun.map.types.Types;
import dev.gatun.model.Expression;
import dev.gatun.model.Identifier;
import dev.gatun.model.Method;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes callables of functions, methods and constructors. */
public final class Functions {

    private final Types types;
    private final Declarations declarations;

    private final Report report;
    private final Set<String> renamingMacros = new HashSet<>();

    public Functions(Types types, Report report) {
        this.types = types;
        this.declarations = types.declarations();

        this.report = report;
        declarations.renames().values().forEach(renamingMacros::addAll);
    }

    /** Returns the callables of a free function: in the global class, and for an operator on its left operand. */
    public List<Callable> free(Function function) {
        String simple = function.name().simple();
        // A macro has since given its name to another function, which is what a call by that name reaches.
        if (function.kind() == Function.Kind.FREE && renamingMacros.contains(simple)) {
            return List.of();
        }
        return orReport(function, () -> {
            String symbol = function.operatorSymbol();
            Expression callee = function.kind() == Function.Kind.FREE
                    ? guarded(function, new Expression.Global(function.name().namespaces(), identifier(function)))
                    : new Expression.Unqualified(identifier(function));
            List<CppType> operands = function.parameterTypes();
            if (symbol.equals("<<")
                    && operands.size() == 2
                    && StandardTypes.isOutputStream(operands.getFirst().bare())) {
                return List.of(printer(function, callee));
            }
            FunctionNames.Wish name =
                    new FunctionNames(types).of(function, declarations.globals().functions());
            Expression call = callee.call(allArguments());
            List<Callable.Builder> callables = new ArrayList<>();
            callables.add(callable("", name, Method.Kind.STATIC, function, call, null)
                    .global(types.directives().prefixesOf(function.name())));
            for (String macro : declarations.renames().getOrDefault(simple, List.of())) {
                callables.add(callable("", FunctionNames.Wish.given(macro), Method.Kind.STATIC, function, call, null)
                        .quiet(true));
            }
            if (!symbol.isEmpty() && !operands.isEmpty()) {
                receiverFor(operands.getFirst())
                        .map(left -> callable(
                                        left.owner(),
                                        name,
                                        Method.Kind.INSTANCE,
                                        function,
                                        callee.call(self(), allArguments()),
                                        operandAsReceiver(operands.getFirst()))
                                .on(left.crossing())
                                .quiet(true))
                        .ifPresent(callables::add);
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
                return Optional.of(new Receiver(object.javaType().path(), object))
                        .filter(_ -> object.javaType().isOwn());
            }
            return types.scalar(operand.bare())
                    .flatMap(scalar -> scalar instanceof EnumValue value
                                    && !mutable
                                    && value.javaType().isOwn()
                            ? Optional.of(new Receiver(value.javaType().path(), value))
                            : Optional.empty());
        } catch (Unmappable reportedWithTheStaticForm) {
            return Optional.empty();
        }
    }

    private Callable.Builder printer(Function function, Expression callee) throws Unmappable {
        Receiver printed = receiverFor(function.parameterTypes().get(1))
                .orElseThrow(() ->
                        new Unmappable(Unbound.Reason.NO_JAVA_FORM, "what it prints has no class to hold a toString"));
        return Callable.builder(
                        printed.owner(), "toString", Method.Kind.INSTANCE, function.display(), function.origin())
                .on(printed.crossing())
                .giving(StandardTypes.STRING, new Expression.Printed(callee));
    }

    /** Returns the callables of a member of {@code declarer}, as members of {@code owner}, which is it or derives from it. */
    List<Callable> member(Function function, Named owner, Named declarer) {
        return orReport(function, () -> {
            String javaClass = types.javaName(owner).path();
            if (function.kind() == Function.Kind.CONSTRUCTOR) {
                return constructor(function, owner);
            }
            FunctionNames.Wish name = new FunctionNames(types)
                    .of(function, declarations.membersOf(declarer).functions());
            if (function.kind() == Function.Kind.STATIC) {
                Expression callee = guarded(function, new Expression.StaticMember(declarer, identifier(function)));
                return List.of(
                        callable(javaClass, name, Method.Kind.STATIC, function, callee.call(allArguments()), null));
            }
            return method(function, name, owner, declarer);
        });
    }

    private List<Callable.Builder> method(Function function, FunctionNames.Wish name, Named owner, Named declarer)
            throws Unmappable {
        boolean onConst = function.is(Function.Trait.CONST);
        Instance receiver = types.instance(onConst ? CppType.constant(owner) : owner, Instance.Mode.REFERENCE);
        String javaClass = receiver.javaType().path();
        CppType base = new CppType.Reference(onConst ? CppType.constant(declarer) : declarer, false);
        Expression object = owner.equals(declarer) ? self() : new Expression.Cast(false, base, self());
        Expression callee = guarded(function, new Expression.Member(object, identifier(function)));
        boolean checked = isIndexOfView(function, declarer);
        Expression index = checked
                ? support("index").call(argument(0), self().member("size").call())
                : allArguments();
        Callable.Builder method = callable(
                        javaClass,
                        name,
                        Method.Kind.INSTANCE,
                        function,
                        callee.call(index),
                        onConst ? CppType.constant(owner) : owner)
                .on(receiver);
        String symbol = function.operatorSymbol();

        if (symbol.equals("[]")
                && function.parameters().size() == 1
                && function.result() instanceof CppType.Reference element
                && element.isMutable()) {
            Callable.Builder put = Callable.builder(
                            javaClass, "put", Method.Kind.INSTANCE, function.display(), function.origin())
                    .on(receiver)
                    .taking(Input.of(function.parameters().getFirst()))
                    .taking("value", element.target())
                    .doing(callee.call(checked ? index : argument(0)).assign(argument(1)))
                    .quiet(true);
            return List.of(method, new Storing(types).into(put));
        }
        return List.of(method);
    }

    private List<Callable.Builder> constructor(Function function, Named owner) throws Unmappable {
        boolean peer = types.classes().isOverridable(owner);
        boolean forSubclasses = types.classes().get(owner).is(CppClass.Trait.ABSTRACT) || !function.isPublic();
        if (types.directives().say(Directive.Kind.PURIFY, owner) || (!peer && forSubclasses)) {
            return List.of();
        }
        Instance made = types.made(owner, ResultLifetimes.ofConstructor(owner, function.parameterTypes(), types));
        Expression construction = peer
                ? new Expression.NewPeer(List.of(self(), allArguments()))
                : new Expression.New(owner, made.globalNew(), List.of(allArguments()));
        Method.Kind kind = peer ? Method.Kind.PEER_CONSTRUCTOR : Method.Kind.CONSTRUCTOR;
        return List.of(callable(made.javaType().path(), FunctionNames.Wish.own(""), kind, function, construction, owner)
                .withIf(forSubclasses, Method.Flag.PROTECTED)
                .resultAs(made));
    }

    private static CppType operandAsReceiver(CppType operand) {
        return operand instanceof CppType.Reference reference && reference.isMutable()
                ? operand.bare()
                : CppType.constant(operand.bare());
    }

    /** C++ does not check the index of a view's element, and Java programs expect that. */
    private boolean isIndexOfView(Function function, Named declarer) {
        CppType element = declarations.viewElements().get(declarer);
        return element != null
                && function.operatorSymbol().equals("[]")
                && function.parameters().size() == 1
                && function.parameterTypes().getFirst().bare() instanceof Builtin index
                && index.isInteger()
                && function.result().bare().equals(element.unqualified());
    }

    /** Makes a callable of a function. If it is a free one that has a {@code receiver}, that is its first parameter. */
    private Callable.Builder callable(
            String owner,
            FunctionNames.Wish name,
            Method.Kind kind,
            Function function,
            Expression call,
            @Nullable CppType receiver) {
        boolean isFree = function.kind() == Function.Kind.FREE || function.kind() == Function.Kind.FRIEND;
        Callable.Builder callable = Callable.builder(owner, name.text(), kind, function.display(), function.origin())
                .namedBy(name.source())
                .declaredAs(function, receiver)
                .giving(function.result(), call)
                .quiet(function.is(Function.Trait.IMPLICIT)
                        || function.is(Function.Trait.GUESSED)
                        || !function.isPublic())
                .defaults(function.parameters().size() - function.required())
                .withIf(function.is(Function.Trait.NOEXCEPT), Method.Flag.NOEXCEPT)
                .withIf(function.is(Function.Trait.MAY_SET_ERRNO), Method.Flag.SETS_ERRNO);
        function.parameters().stream()
                .skip(isFree && receiver != null ? 1 : 0)
                .map(Input::of)
                .forEach(callable::taking);
        return callable;
    }

    static Identifier identifier(Function function) {
        return new Identifier(function.name().simple(), function.templateArguments());
    }

    private static Expression guarded(Function function, Expression callee) {
        return function.is(Function.Trait.HIDDEN_BY_MACRO) ? new Expression.Parenthesized(callee) : callee;
    }

    private interface Attempt {
        List<Callable.Builder> get() throws Unmappable;
    }

    private List<Callable> orReport(Function function, Attempt attempt) {
        return report.guard(function.origin(), function.display(), () -> {
            try {
                return attempt.get().stream().map(Callable.Builder::build).toList();
            } catch (Unmappable e) {
                if (function.isPublic()) {
                    report.add(function.origin(), function.display(), e.reason(), e.detail());
                }
                return List.of();
            }
        });
    }
}
