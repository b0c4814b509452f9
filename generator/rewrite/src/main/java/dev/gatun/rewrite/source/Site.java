package dev.gatun.rewrite.source;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.openrewrite.Cursor;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;

/**
 * The place of a call that is being moved. A rule looks at the old tree, and moves the parts that it keeps.
 *
 * @param mover moves a part
 * @param rebuilder writes a call for a given overload, and leaves its result as Gatun gives it
 */
record Site(
        Move move, Map<String, Retyped> retyped, Cursor cursor, UnaryOperator<Expression> mover, Rebuilder rebuilder) {
    interface Rebuilder {
        Expression rebuild(J.MethodInvocation tree, Call call, Choice choice);
    }

    String nameOf(@Nullable JavaType type) {
        return move.counterparts().nameOf(type);
    }

    Optional<Call> call(@Nullable J tree) {
        return Call.of(tree, move.counterparts());
    }

    Optional<Choice> choose(Call call) {
        return Choice.of(call, move, retyped);
    }

    boolean isStatement() {
        return cursor.getParentTreeCursor().getValue() instanceof J.Block;
    }

    /** A {@link Snippet} of old parts. */
    Expression write(String text, Expression... parts) {
        return write(text, List.of(parts));
    }

    Expression write(String text, List<Expression> parts) {
        return Snippet.of(text, parts.stream().map(mover).toList());
    }

    void note(String text) {
        move.notes().add(cursor, text);
    }
}
