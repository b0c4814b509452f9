package dev.gatun.model;

import dev.gatun.cpp.CppType;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The C++ that a thunk evaluates, as a tree. For {@code int Shape::area(int scale)} it is a {@link Call} of a
 * {@link Member} of the {@link Receiver}, with one {@link Argument}.
 */
public sealed interface Expression {

    /** The object that the method is called on; for the constructor of a peer, the handle of the Java object. */
    record Receiver() implements Expression {}

    record Argument(int index) implements Expression {}

    /** All the arguments, in an expression that serves overloads of several lengths. A method has them written out. */
    record Arguments() implements Expression {}

    record Literal(long value) implements Expression {}

    /** A function or a variable at namespace scope. */
    record Global(List<String> namespaces, Identifier name) implements Expression {}

    /** A macro, or a friend that is found only through its arguments. */
    record Unqualified(Identifier name) implements Expression {}

    record StaticMember(CppType owner, Identifier name) implements Expression {
        public StaticMember {
            owner = owner.stored();
        }
    }

    record Member(Expression object, Identifier name) implements Expression {}

    /** A protected method of the receiver, reached through a subclass that only makes it public. */
    record ProtectedMember(CppType owner, Identifier name) implements Expression {
        public ProtectedMember {
            owner = owner.stored();
        }
    }

    /** A function of Gatun's support headers; {@code header} is empty if every shim includes it. */
    record Support(String header, Identifier name) implements Expression {}

    /** Parentheses, which keep a function-like macro from expanding, and a macro's value together. */
    record Parenthesized(Expression inner) implements Expression {}

    record Call(Expression callee, List<Expression> arguments) implements Expression {}

    /** Constructs an object, with {@code ::new} if {@code global}. */
    record New(CppType type, boolean global, List<Expression> arguments) implements Expression {
        public New {
            type = type.stored();
        }
    }

    /** Constructs the peer of the method's class. */
    record NewPeer(List<Expression> arguments) implements Expression {}

    record Assign(Expression target, Expression value) implements Expression {}

    record Index(Expression array, Expression index) implements Expression {}

    record AddressOf(Expression operand) implements Expression {}

    /** A {@code static_cast}, or if {@code checked} a {@code dynamic_cast}. */
    record Cast(boolean checked, CppType type, Expression operand) implements Expression {
        public Cast {
            type = type.stored();
        }
    }

    /** Names something that a macro of the same name would hide, so the macro is undefined first. */
    record Unmasked(Expression inner, String macro) implements Expression {}

    /** A macro whose text names things of a namespace as if it were used inside that. */
    record Within(List<String> namespaces, Expression macro) implements Expression {}

    /** The text that an {@code operator<<} writes for the receiver. */
    record Printed(Expression printer) implements Expression {}

    static Expression self() {
        return new Receiver();
    }

    static Expression allArguments() {
        return new Arguments();
    }

    static Expression argument(int index) {
        return new Argument(index);
    }

    static Expression support(String name, CppType... templateArguments) {
        return new Support("", Identifier.of(name, templateArguments));
    }

    /** Returns a function of a support header that a shim includes only if it needs it. */
    static Expression supportIn(String header, String name, CppType... templateArguments) {
        return new Support(header, Identifier.of(name, templateArguments));
    }

    static Expression standard(String name, CppType... templateArguments) {
        return new Global(List.of("std"), Identifier.of(name, templateArguments));
    }

    default Expression member(String name) {
        return new Member(this, Identifier.of(name));
    }

    default Expression call(Expression... arguments) {
        return new Call(this, List.of(arguments));
    }

    default Expression assign(Expression value) {
        return new Assign(this, value);
    }

    /** Returns this with {@link Arguments} written out as {@code count} arguments. */
    default Expression withArity(int count) {
        return withArgumentLists(list -> list.stream()
                .flatMap(each -> each instanceof Arguments
                        ? IntStream.range(0, count).mapToObj(Expression::argument)
                        : Stream.of(each))
                .toList());
    }

    /** Returns this with another expression wherever the receiver is. */
    default Expression withReceiver(Expression other) {
        return rebuilt(part -> part instanceof Receiver ? other : part.withReceiver(other), list -> list);
    }

    /** Returns this with the list of arguments of every call and construction changed, from the inside out. */
    default Expression withArgumentLists(UnaryOperator<List<Expression>> change) {
        return rebuilt(part -> part.withArgumentLists(change), change);
    }

    private Expression rebuilt(UnaryOperator<Expression> one, UnaryOperator<List<Expression>> change) {
        UnaryOperator<List<Expression>> all =
                list -> change.apply(list.stream().map(one).toList());
        return switch (this) {
            case Call call -> new Call(one.apply(call.callee()), all.apply(call.arguments()));
            case New made -> new New(made.type(), made.global(), all.apply(made.arguments()));
            case NewPeer peer -> new NewPeer(all.apply(peer.arguments()));
            case Member member -> new Member(one.apply(member.object()), member.name());
            case Parenthesized(Expression inner) -> new Parenthesized(one.apply(inner));
            case Unmasked(Expression inner, String macro) -> new Unmasked(one.apply(inner), macro);
            case Assign assign -> new Assign(one.apply(assign.target()), one.apply(assign.value()));
            case Index index -> new Index(one.apply(index.array()), one.apply(index.index()));
            case AddressOf(Expression operand) -> new AddressOf(one.apply(operand));
            case Cast cast -> new Cast(cast.checked(), cast.type(), one.apply(cast.operand()));
            default -> this;
        };
    }
}
