package dev.gatun.thunk;

import dev.gatun.cpp.CppType;
import dev.gatun.model.Expression;
import dev.gatun.model.Identifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Prints an {@link Expression} as C++, given the C++ for the receiver, the arguments and the peer. */
final class ExpressionPrinter {
    private final String receiver;
    private final List<String> arguments;
    private final String peer;
    private final Set<String> includes = new LinkedHashSet<>();

    ExpressionPrinter(String receiver, List<String> arguments, String peer) {
        this.receiver = receiver;
        this.arguments = arguments;
        this.peer = peer;
    }

    /** Returns the lines that include the support headers which the expressions so far need. */
    Set<String> includes() {
        return includes;
    }

    String print(Expression expression) {
        return switch (expression) {
            case Expression.Receiver _ -> receiver;
            case Expression.Argument(int index) -> arguments.get(index);
            case Expression.Arguments _ -> String.join(", ", arguments);
            case Expression.Literal(long value) -> Long.toString(value);
            case Expression.Global global ->
                global.namespaces().stream().map(name -> "::" + name).collect(Collectors.joining()) + "::"
                        + name(global.name());
            case Expression.Unqualified(Identifier name) -> name(name);
            case Expression.StaticMember member -> member.owner().spelling() + "::" + name(member.name());
            case Expression.Member member -> print(member.object()) + "." + name(member.name());
            case Expression.ProtectedMember member -> opened(member.owner().spelling(), member.name());
            case Expression.Support support -> support(support.header(), name(support.name()));
            case Expression.Parenthesized(Expression inner) -> "(" + print(inner) + ")";
            case Expression.Call call -> print(call.callee()) + list(call.arguments());
            case Expression.New made -> CppWords.allocation(made.type(), made.global()) + list(made.arguments());
            case Expression.NewPeer made -> "new " + peer + list(made.arguments());
            case Expression.Assign assign -> print(assign.target()) + " = " + print(assign.value());
            case Expression.Index index -> print(index.array()) + "[" + print(index.index()) + "]";
            case Expression.AddressOf(Expression operand) -> "&" + print(operand);
            case Expression.Cast cast ->
                (cast.checked() ? "dynamic_cast<" : "static_cast<")
                        + cast.type().spelling() + ">(" + print(cast.operand()) + ")";
            case Expression.Unmasked(Expression inner, String macro) -> {
                includes.add("#undef " + macro);
                yield print(inner);
            }
            case Expression.Within(List<String> namespaces, Expression macro) ->
                "[]() -> decltype(auto) { using namespace ::" + String.join("::", namespaces) + "; return "
                        + print(macro) + "; }()";
            case Expression.Printed(Expression printer) ->
                support("print", "printed") + "([&](std::ostream& gatun_out) { " + print(printer) + "(gatun_out, "
                        + receiver + "); })";
        };
    }

    private String opened(String owner, Identifier method) {
        return "[](" + owner + "* gatun_o) { struct gatun_sub : " + owner + " { using " + owner + "::" + method.name()
                + "; }; return static_cast<gatun_sub*>(gatun_o); }(const_cast<" + owner + "*>(std::addressof("
                + receiver + ")))->" + name(method);
    }

    private String support(String header, String name) {
        if (!header.isEmpty()) {
            includes.add(SupportHeaders.include(header));
        }
        return "gatun::" + name;
    }

    private String list(List<Expression> expressions) {
        return expressions.stream().map(this::print).collect(Collectors.joining(", ", "(", ")"));
    }

    /** The space keeps the arguments of {@code operator<} apart from its name. */
    private static String name(Identifier identifier) {
        return identifier.templateArguments().isEmpty()
                ? identifier.name()
                : identifier.name() + " <" + CppType.spell(identifier.templateArguments()) + ">";
    }
}
