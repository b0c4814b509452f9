package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;

/** The new type of a variable whose pointer stood for something else. */
sealed interface Retyped {
    /** Variables of one name and type in one method count as one, which only makes a change rarer. */
    static Optional<String> keyOf(@Nullable J tree) {
        J name = tree instanceof J.FieldAccess access ? access.getName() : tree;
        return name instanceof J.Identifier identifier
                ? Optional.ofNullable(identifier.getFieldType()).map(variable -> variable + " " + variable.getType())
                : Optional.empty();
    }

    String write(Imports imports);

    boolean fits(Parameter parameter);

    /**
     * What takes the place of a call on the variable, which is {@code $0}. The arguments follow it. An empty text
     * drops the statement.
     *
     * @param signature such as {@code get(long)}
     */
    Optional<UnaryOperator<String>> use(String signature, boolean isStatement);

    /** What takes the place of a constructor of the pointer, given the name of the new type. */
    Optional<UnaryOperator<String>> creation(String signature, List<Expression> arguments);

    static String signature(String name, JavaType.Method method, Counterparts counterparts) {
        return name + "("
                + String.join(
                        ",",
                        method.getParameterTypes().stream()
                                .map(counterparts::nameOf)
                                .toList()) + ")";
    }

    private static Optional<UnaryOperator<String>> text(String text) {
        return Optional.of(type -> text.replace("TYPE", type));
    }

    /** A {@code BytePointer} that held a string. */
    record Text() implements Retyped {
        @Override
        public String write(Imports imports) {
            return "String";
        }

        @Override
        public boolean fits(Parameter parameter) {
            return parameter.type().equals("String");
        }

        @Override
        public Optional<UnaryOperator<String>> use(String signature, boolean isStatement) {
            return switch (signature) {
                case "getString()" -> isStatement ? Optional.empty() : text("$0");
                case "isNull()" -> text("($0 == null)");
                case "close()", "deallocate()" -> isStatement ? text("") : Optional.empty();
                default -> Optional.empty();
            };
        }

        @Override
        public Optional<UnaryOperator<String>> creation(String signature, List<Expression> arguments) {
            return Optional.empty();
        }
    }

    /** A pointer to numbers that held a {@code std::vector}. */
    record Vector(Counterpart vector) implements Retyped {
        @Override
        public String write(Imports imports) {
            return imports.type(vector.type());
        }

        @Override
        public boolean fits(Parameter parameter) {
            return parameter.type().equals(vector.type().name());
        }

        @Override
        public Optional<UnaryOperator<String>> use(String signature, boolean isStatement) {
            if (signature.matches("(get|put)\\(\\w+\\[]\\)")) {
                return isStatement ? text("$0.data()." + signature.substring(0, 3) + "($1)") : Optional.empty();
            }
            if (signature.matches("put\\(long,\\w+\\)")) {
                return isStatement ? text("$0.put($1, $2)") : Optional.empty();
            }
            return switch (signature) {
                case "get()" -> text("$0.get(0)");
                case "get(long)" -> text("$0.get($1)");
                case "getStringBytes()" -> text("$0.get()");
                case "limit()", "capacity()" -> text("$0.size()");
                case "close()", "deallocate()", "releaseReference()" ->
                    isStatement ? text("$0.close()") : Optional.empty();
                default -> Optional.empty();
            };
        }

        @Override
        public Optional<UnaryOperator<String>> creation(String signature, List<Expression> arguments) {
            if (signature.endsWith("[])")) {
                return text("TYPE.of(" + Snippet.list(arguments.size()) + ")");
            }
            return switch (signature) {
                case "new()" -> text("new TYPE()");
                case "new(long)" -> text("TYPE.ofSize($0)");
                default -> Optional.empty();
            };
        }
    }

    /** A {@code PointerPointer} of one element, through which C handed an object back. */
    record Filled(Counterpart object) implements Retyped {
        @Override
        public String write(Imports imports) {
            return imports.type(object.type());
        }

        @Override
        public boolean fits(Parameter parameter) {
            return parameter.kind() == Parameter.Kind.FILLED
                    && parameter.type().equals(object.type().name());
        }

        @Override
        public Optional<UnaryOperator<String>> use(String signature, boolean isStatement) {
            // A view of its own, since the variable may be filled again.
            return signature.equals("get(Class)") ? text("TYPE.wrap($0)") : Optional.empty();
        }

        @Override
        public Optional<UnaryOperator<String>> creation(String signature, List<Expression> arguments) {
            if (!signature.equals("new(long)") || !J.Literal.isLiteralValue(arguments.get(0), 1)) {
                return Optional.empty();
            }
            return text(object.has("nullPointer") ? "TYPE.nullPointer()" : "new TYPE(null)");
        }
    }
}
