package dev.gatun.rewrite.source;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openrewrite.SourceFile;
import org.openrewrite.Tree;
import org.openrewrite.java.JavaParser;
import org.openrewrite.java.JavaVisitor;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JRightPadded;
import org.openrewrite.java.tree.Space;
import org.openrewrite.marker.Markers;

/**
 * Makes an expression from text, in which {@code $0}, {@code $1} and so on stand for others. A {@code JavaTemplate}
 * would compile each use against Gatun's jars, which the project does not have yet.
 */
final class Snippet {
    private static final Map<String, Expression> PARSED = new ConcurrentHashMap<>();

    private Snippet() {}

    static Expression of(String text, Expression... parts) {
        return of(text, List.of(parts));
    }

    static Expression of(String text, List<Expression> parts) {
        J filled = new JavaVisitor<Integer>() {
            @Override
            public @Nullable J preVisit(J tree, Integer unused) {
                return tree.withId(Tree.randomId());
            }

            @Override
            public J visitIdentifier(J.Identifier name, Integer unused) {
                if (!name.getSimpleName().matches("\\$\\d+")) {
                    return name;
                }
                Expression part =
                        parts.get(Integer.parseInt(name.getSimpleName().substring(1)));
                if (!isPrimary(part)
                        && bindsTightly(getCursor().getParentTreeCursor().getValue(), name)) {
                    part = new J.Parentheses<>(
                            Tree.randomId(),
                            Space.EMPTY,
                            Markers.EMPTY,
                            JRightPadded.build(part.withPrefix(Space.EMPTY)));
                }
                Space own = part.getPrefix();
                boolean isLaidOut =
                        !own.getComments().isEmpty() || own.getWhitespace().contains("\n");
                return isLaidOut ? part : part.withPrefix(name.getPrefix());
            }
        }.visitNonNull(PARSED.computeIfAbsent(text, Snippet::parse), 0);
        return (Expression) filled;
    }

    /** For a part whose line break and comments stay in front of the whole. */
    static Expression bare(Expression part) {
        return part.withPrefix(Space.EMPTY);
    }

    /** The text of a list of {@code count} parts. */
    static String list(int count) {
        return IntStream.range(0, count).mapToObj(i -> "$" + i).collect(joining(", "));
    }

    private static boolean isPrimary(Expression part) {
        return !(part instanceof J.Binary
                || part instanceof J.Ternary
                || part instanceof J.TypeCast
                || part instanceof J.Assignment
                || part instanceof J.AssignmentOperation
                || part instanceof J.InstanceOf
                || part instanceof J.Lambda);
    }

    private static boolean bindsTightly(J parent, J.Identifier name) {
        if (parent instanceof J.MethodInvocation call) {
            return call.getSelect() instanceof J.Identifier select
                    && select.getSimpleName().equals(name.getSimpleName());
        }
        return parent instanceof J.FieldAccess || parent instanceof J.TypeCast || parent instanceof J.Binary;
    }

    private static Expression parse(String text) {
        SourceFile file = JavaParser.fromJavaVersion()
                .build()
                .parse("class Snippet { Object value = " + text + "; }")
                .findFirst()
                .orElseThrow();
        if (!(file instanceof J.CompilationUnit unit)) {
            throw new IllegalArgumentException("not an expression: " + text);
        }
        J.VariableDeclarations field = (J.VariableDeclarations)
                unit.getClasses().get(0).getBody().getStatements().get(0);
        return Objects.requireNonNull(field.getVariables().get(0).getInitializer())
                .withPrefix(Space.EMPTY);
    }
}
