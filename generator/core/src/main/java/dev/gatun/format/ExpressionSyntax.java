package dev.gatun.format;

import static dev.gatun.format.Tokens.term;
import static dev.gatun.format.Tokens.token;

import dev.gatun.cpp.CppType;
import dev.gatun.model.Expression;
import dev.gatun.model.Identifier;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** An {@link Expression} in the file, such as {@code call(member(this size))}. */
final class ExpressionSyntax {
    private ExpressionSyntax() {}

    static String write(Expression expression, Function<CppType, String> type) {
        Function<Expression, String> one = part -> write(part, type);
        Function<List<Expression>, String> all =
                parts -> parts.stream().map(one).collect(Collectors.joining(" "));
        Function<Identifier, String> name = identifier -> token(identifier.name())
                + identifier.templateArguments().stream()
                        .map(argument -> " " + type.apply(argument))
                        .collect(Collectors.joining());
        return switch (expression) {
            case Expression.Receiver _ -> "this";
            case Expression.Arguments _ -> "args";
            case Expression.Argument(int index) -> term("arg", Integer.toString(index));
            case Expression.Literal(long value) -> term("number", Long.toString(value));
            case Expression.Global global -> term("global", path(global.namespaces()), name.apply(global.name()));
            case Expression.Within within -> term("within", path(within.namespaces()), one.apply(within.macro()));
            case Expression.Unqualified(Identifier identifier) -> term("unqualified", name.apply(identifier));
            case Expression.StaticMember member ->
                term("static", type.apply(member.owner()), name.apply(member.name()));
            case Expression.Member member -> term("member", one.apply(member.object()), name.apply(member.name()));
            case Expression.ProtectedMember member ->
                term("protected", type.apply(member.owner()), name.apply(member.name()));
            case Expression.Support support
            when support.header().isEmpty() -> term("support", name.apply(support.name()));
            case Expression.Support support -> term("support-in", token(support.header()), name.apply(support.name()));
            case Expression.Parenthesized(Expression inner) -> term("parentheses", one.apply(inner));
            case Expression.Call call -> term("call", one.apply(call.callee()), all.apply(call.arguments()));
            case Expression.New made ->
                term(made.global() ? "global-new" : "new", type.apply(made.type()), all.apply(made.arguments()));
            case Expression.NewPeer made -> term("new-peer", all.apply(made.arguments()));
            case Expression.Assign assign -> term("assign", one.apply(assign.target()), one.apply(assign.value()));
            case Expression.Index index -> term("index", one.apply(index.array()), one.apply(index.index()));
            case Expression.AddressOf(Expression operand) -> term("address", one.apply(operand));
            case Expression.Cast cast ->
                term(cast.checked() ? "dynamic-cast" : "cast", type.apply(cast.type()), one.apply(cast.operand()));
            case Expression.Unmasked(Expression inner, String macro) ->
                term("unmasked", one.apply(inner), token(macro));
            case Expression.Printed(Expression printer) -> term("printed", one.apply(printer));
        };
    }

    static Expression read(Tokens in, Supplier<CppType> type) {
        if (in.accept("this")) {
            return Expression.self();
        }
        if (in.accept("args")) {
            return Expression.allArguments();
        }
        Supplier<Expression> one = () -> read(in, type);
        Supplier<Identifier> name = () -> new Identifier(in.text(), in.until(')', type));
        String head = in.text();
        return in.inParentheses(() -> switch (head) {
            case "arg" -> new Expression.Argument(in.smallNumber());
            case "number" -> new Expression.Literal(in.number());
            case "global" -> new Expression.Global(in.list(in::text), name.get());
            case "unqualified" -> new Expression.Unqualified(name.get());
            case "static" -> new Expression.StaticMember(type.get(), name.get());
            case "member" -> new Expression.Member(one.get(), name.get());
            case "protected" -> new Expression.ProtectedMember(type.get(), name.get());
            case "support" -> new Expression.Support("", name.get());
            case "support-in" -> new Expression.Support(in.text(), name.get());
            case "parentheses" -> new Expression.Parenthesized(one.get());
            case "call" -> new Expression.Call(one.get(), in.until(')', one));
            case "new", "global-new" -> new Expression.New(type.get(), head.equals("global-new"), in.until(')', one));
            case "new-peer" -> new Expression.NewPeer(in.until(')', one));
            case "assign" -> new Expression.Assign(one.get(), one.get());
            case "index" -> new Expression.Index(one.get(), one.get());
            case "address" -> new Expression.AddressOf(one.get());
            case "cast", "dynamic-cast" -> new Expression.Cast(head.equals("dynamic-cast"), type.get(), one.get());
            case "unmasked" -> new Expression.Unmasked(one.get(), in.text());
            case "within" -> new Expression.Within(in.list(in::text), one.get());
            case "printed" -> new Expression.Printed(one.get());
            default -> throw new IllegalArgumentException("expected an expression, not '" + head + "'");
        });
    }

    private static String path(List<String> namespaces) {
        return term("", namespaces.stream().map(Tokens::token).toArray(String[]::new));
    }
}
