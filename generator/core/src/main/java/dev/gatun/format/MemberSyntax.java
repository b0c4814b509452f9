package dev.gatun.format;

import static dev.gatun.format.Tokens.line;
import static dev.gatun.format.Tokens.quoted;
import static dev.gatun.format.Tokens.term;
import static dev.gatun.format.Tokens.token;
import static dev.gatun.format.Tokens.when;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Primitive;
import dev.gatun.model.Access;
import dev.gatun.model.Constant;
import dev.gatun.model.Delegation;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import dev.gatun.model.Parameter;
import dev.gatun.model.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines of constants and functions in the file, up to their platforms. */
final class MemberSyntax {
    /** Stands for the enclosing type's name at the start of a form's label. */
    private static final String THIS = "this";

    private MemberSyntax() {}

    static boolean isThis(String label) {
        return startsWith(label, THIS);
    }

    private static boolean startsWith(String label, String javaType) {
        return label.equals(javaType) || label.startsWith(javaType + ":");
    }

    private static String usualReceiver(String cppName) {
        return THIS + (cppName.endsWith(" const") ? ":const&" : ":&");
    }

    /** Returns the plain call of a method on a base of the receiver. */
    private static Access onBase(CppType reference, String cppName) {
        String name = cppName.replaceFirst("\\(.*", "").replaceFirst(".*::", "");
        return new Access.Evaluate(new Expression.Cast(false, reference, Expression.self())
                .member(name)
                .call(Expression.allArguments()));
    }

    private static Optional<CppType> baseOf(Access access, String cppName) {
        return access instanceof Access.Evaluate(Expression.Call call)
                        && call.callee() instanceof Expression.Member member
                        && member.object() instanceof Expression.Cast cast
                        && access.equals(onBase(cast.type(), cppName))
                ? Optional.of(cast.type())
                : Optional.empty();
    }

    record Writer(Scope scope, Function<CppType, String> type, Function<Crossing, String> labels) {
        String constant(Constant constant) {
            Primitive primitive = constant.primitive();
            return line(
                    "constant",
                    token(constant.name()),
                    primitive == null
                            ? "String " + quoted(constant.value())
                            : Vocabulary.PRIMITIVE.word(primitive) + " " + token(constant.value()),
                    when(
                            !constant.cppName().equals(scope.usualName(constant.name())),
                            "of " + cppName(constant.cppName())),
                    when(!constant.after().isEmpty(), "after " + token(constant.after())),
                    when(constant.deprecated(), "deprecated"),
                    constant.enumType() == null ? "" : "as " + token(Vocabulary.of(constant.enumType())));
        }

        String head(Block block) {
            Block.Head head = block.head();
            boolean usual = scope.usualAccess(head.kind(), head.cppName()).equals(Optional.of(block.access()));
            return line(
                    Vocabulary.KIND.word(head.kind()),
                    cppName(head.cppName()),
                    head.receiver() == null
                                    || (head.kind() == Method.Kind.INSTANCE
                                            && form(head.receiver()).equals(usualReceiver(head.cppName())))
                            ? ""
                            : form(head.receiver()),
                    term(
                            "",
                            block.names().stream()
                                    .map(name -> line(
                                            token(name.text()),
                                            when(!name.byDefault().isEmpty(), term("", quoted(name.byDefault())))))
                                    .toArray(String[]::new)),
                    usual
                            ? ""
                            : baseOf(block.access(), head.cppName())
                                    .map(base -> "as " + type.apply(base))
                                    .orElseGet(() -> access(block.access())));
        }

        /** A semicolon marks where a shorter overload ends. A result and flags that the line above has too go unsaid. */
        String overloads(Block.Overloads overloads, @Nullable Method above) {
            Method method = overloads.longest();
            StringBuilder signature = new StringBuilder(name(method.name())).append('(');
            for (int i = 0; i < method.parameters().size(); i++) {
                Parameter parameter = method.parameters().get(i);
                signature
                        .append(overloads.shorter().contains(i) ? "; " : i == 0 ? "" : ", ")
                        .append(form(parameter.crossing()))
                        .append(Vocabulary.EFFECT.words(parameter.effects()));
            }
            boolean asAbove = above != null
                    && above.result().equals(method.result())
                    && above.flags().equals(method.flags());
            return line(
                    signature + ")",
                    asAbove ? "" : line("->", form(method.result()), Vocabulary.FLAG.words(method.flags())),
                    when(!method.askedFor().equals(method.name()), "for " + name(method.askedFor())),
                    when(method.role() != Role.NONE, "role " + Vocabulary.ROLE.word(method.role())),
                    method.overriding() == null ? "" : overriding(method.overriding(), method.name()));
        }

        private String overriding(Overriding how, String javaName) {
            return line(
                    how.cppName().equals(javaName) ? "virtual" : "overrides " + token(how.cppName()),
                    TypeLineSyntax.write(how.signature(), type),
                    when(how.constant(), "const"),
                    when(how.lvalueOnly(), "lvalue"),
                    how.implementer() == null ? "" : "from " + type.apply(how.implementer()));
        }

        private String access(Access access) {
            return switch (access) {
                case Access.Evaluate(Expression expression) -> "via " + ExpressionSyntax.write(expression, type);
                case Access.Field field ->
                    line("field", type.apply(field.cppClass()), token(field.path()), "" + field.bits());
                case Access.Restricted _ -> "restricted";
                case Delegation delegation -> "calls " + DelegationSyntax.write(delegation);
            };
        }

        private String cppName(String name) {
            return scope.relative(name)
                    .map(Tokens::quoted)
                    .orElseGet(() -> when(scope.looksRelative(name), "absolute ") + quoted(name));
        }

        private String form(Crossing crossing) {
            String label = labels.apply(crossing);
            return !scope.owner().isEmpty() && startsWith(label, scope.owner())
                    ? THIS + label.substring(scope.owner().length())
                    : label;
        }

        private static String name(String method) {
            return method.isEmpty() ? "new" : method.equals("new") ? quoted(method) : token(method);
        }
    }

    /** What the head of a block says of the methods below it. */
    record Head(String cppName, Method.Kind kind, @Nullable Crossing receiver, List<Block.Name> names, Access access) {}

    record Reader(Scope scope, Tokens in, Supplier<CppType> type, Function<String, Crossing> labels) {
        Constant constant() {
            String name = in.require("constant").text();
            Primitive primitive = in.accept("String") ? null : Vocabulary.PRIMITIVE.read(in);
            String value = in.text();
            String cppName = in.accept("of") ? cppName() : scope.usualName(name);
            return new Constant(
                    scope.owner(),
                    name,
                    cppName,
                    primitive,
                    value,
                    in.accept("after") ? in.text() : "",
                    in.accept("deprecated"),
                    in.accept("as") ? Vocabulary.className(in.text()) : null);
        }

        Head head() {
            Method.Kind kind = Vocabulary.KIND.read(in);
            String cppName = cppName();
            Crossing receiver =
                    !in.sees('(') ? form() : kind == Method.Kind.INSTANCE ? form(usualReceiver(cppName)) : null;
            return new Head(cppName, kind, receiver, in.list(this::parameterName), access(kind, cppName));
        }

        private Block.Name parameterName() {
            return new Block.Name(in.text(), in.sees('(') ? in.inParentheses(in::text) : "");
        }

        List<Method> overloads(Head head, @Nullable Method above) {
            String name = name();
            List<Parameter> parameters = new ArrayList<>();
            List<Integer> shorter = new ArrayList<>();
            for (in.require('('); !in.accept(')'); ) {
                if (in.accept(';')) {
                    shorter.add(parameters.size());
                } else if (!parameters.isEmpty()) {
                    in.require(',');
                }
                if (parameters.size() == head.names().size()) {
                    throw in.expected("no more parameters than the function has names for");
                }
                Block.Name named = head.names().get(parameters.size());
                parameters.add(new Parameter(named.text(), form(), Vocabulary.EFFECT.readAll(in), named.byDefault()));
            }
            Crossing result;
            Set<Method.Flag> flags;
            if (in.accept("->")) {
                result = form();
                flags = Vocabulary.FLAG.readAll(in);
            } else if (above != null) {
                result = above.result();
                flags = above.flags();
            } else {
                throw in.expected("'->'");
            }
            String askedFor = in.accept("for") ? name() : name;
            Role role = in.accept("role") ? Vocabulary.ROLE.read(in) : Role.NONE;
            Method longest = new Method(
                    scope.owner(),
                    name,
                    head.kind(),
                    head.cppName(),
                    head.receiver(),
                    List.copyOf(parameters),
                    result,
                    head.access(),
                    flags,
                    in.accept("overrides") ? overriding(in.text()) : in.accept("virtual") ? overriding(name) : null,
                    askedFor,
                    role);
            return Stream.concat(
                            Stream.of(longest),
                            shorter.stream().map(arity -> Block.shortened(longest, arity, head.access())))
                    .toList();
        }

        private Overriding overriding(String cppName) {
            return new Overriding(
                    cppName,
                    TypeLineSyntax.readSignature(in, type),
                    in.accept("const"),
                    in.accept("lvalue"),
                    in.accept("from") ? type.get() : null);
        }

        private Access access(Method.Kind kind, String cppName) {
            if (in.accept("via")) {
                return new Access.Evaluate(ExpressionSyntax.read(in, type));
            }
            if (in.accept("as")) {
                return onBase(type.get(), cppName);
            }
            if (in.accept("calls")) {
                return DelegationSyntax.read(in);
            }
            if (in.accept("field")) {
                return new Access.Field(type.get(), in.text(), in.smallNumber());
            }
            return in.accept("restricted")
                    ? new Access.Restricted()
                    : scope.usualAccess(kind, cppName).orElseThrow(() -> in.expected("'via'"));
        }

        private String cppName() {
            return in.accept("absolute") ? in.text() : scope.absolute(in.text());
        }

        private Crossing form() {
            return form(in.text());
        }

        private Crossing form(String label) {
            return labels.apply(isThis(label) ? scope.owner() + label.substring(THIS.length()) : label);
        }

        private String name() {
            return in.accept("new") ? "" : in.text();
        }
    }
}
