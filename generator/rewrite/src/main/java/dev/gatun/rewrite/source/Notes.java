package dev.gatun.rewrite.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.openrewrite.Cursor;
import org.openrewrite.java.JavaVisitor;
import org.openrewrite.java.tree.Comment;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.Space;
import org.openrewrite.java.tree.Statement;
import org.openrewrite.java.tree.TextComment;
import org.openrewrite.marker.Markers;

/** What is left to do by hand in one file. Each note becomes a comment above its statement. */
final class Notes {
    private final Map<UUID, Set<String>> byStatement = new HashMap<>();
    private final Set<String> given = new HashSet<>();

    void add(Cursor at, String text) {
        Cursor statement = at;
        while (!isOnItsOwnLine(statement)) {
            statement = statement.getParentTreeCursor();
        }
        byStatement
                .computeIfAbsent(statement.<J>getValue().getId(), id -> new LinkedHashSet<>())
                .add(text);
    }

    /** For what a file may use dozens of times. */
    void addOnce(Cursor at, String text) {
        if (given.add(text)) {
            add(at, text);
        }
    }

    J.CompilationUnit writeInto(J.CompilationUnit unit) {
        J written = new JavaVisitor<Integer>() {
            @Override
            public @Nullable J postVisit(J tree, Integer unused) {
                Set<String> texts = byStatement.get(tree.getId());
                return texts == null ? tree : tree.withPrefix(commented(tree.getPrefix(), texts));
            }
        }.visitNonNull(unit, 0);
        return (J.CompilationUnit) written;
    }

    private static boolean isOnItsOwnLine(Cursor cursor) {
        if (cursor.getValue() instanceof J.CompilationUnit) {
            return true;
        }
        Object parent = cursor.getParentTreeCursor().getValue();
        return cursor.getValue() instanceof Statement
                && (parent instanceof J.Block || parent instanceof J.CompilationUnit);
    }

    private static Space commented(Space prefix, Set<String> texts) {
        String last = prefix.getLastWhitespace();
        String lineBreak = (last.contains("\r\n") ? "\r\n" : "\n") + last.substring(last.lastIndexOf('\n') + 1);
        List<Comment> comments = new ArrayList<>(prefix.getComments());
        for (String text : texts) {
            String line = " " + SourceMover.TODO + text;
            if (comments.stream()
                    .noneMatch(old ->
                            old instanceof TextComment said && said.getText().equals(line))) {
                comments.add(new TextComment(false, line, lineBreak, Markers.EMPTY));
            }
        }
        return prefix.withComments(comments);
    }
}
