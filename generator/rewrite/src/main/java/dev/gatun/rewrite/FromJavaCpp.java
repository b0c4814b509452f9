package dev.gatun.rewrite;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openrewrite.ExecutionContext;
import org.openrewrite.ScanningRecipe;
import org.openrewrite.SourceFile;
import org.openrewrite.Tree;
import org.openrewrite.TreeVisitor;
import org.openrewrite.text.PlainText;

/** Moves a project's sources and build files from the JavaCPP Presets and JavaCV to Gatun. */
public final class FromJavaCpp extends ScanningRecipe<Project> {
    @Override
    public String getDisplayName() {
        return "Move from JavaCPP to Gatun";
    }

    @Override
    public String getDescription() {
        return "Changes the dependencies, the plugin, the packages and the calls that differ. "
                + "What is left to do gets a comment, and a line in `gatun-todo.txt`.";
    }

    @Override
    public Project getInitialValue(ExecutionContext context) {
        return new Project();
    }

    @Override
    public TreeVisitor<?, ExecutionContext> getScanner(Project project) {
        return new TreeVisitor<Tree, ExecutionContext>() {
            @Override
            public @Nullable Tree visit(@Nullable Tree tree, ExecutionContext context) {
                if (tree instanceof SourceFile file && context.getCycle() == 1) {
                    project.add(file);
                }
                return tree;
            }
        };
    }

    @Override
    public Collection<? extends SourceFile> generate(Project project, ExecutionContext context) {
        String summary = context.getCycle() == 1 ? project.rehearse() : "";
        return summary.isEmpty() || project.hasSummary()
                ? List.of()
                : List.of(PlainText.builder()
                        .sourcePath(Summary.FILE)
                        .text(summary)
                        .build());
    }

    @Override
    public TreeVisitor<?, ExecutionContext> getVisitor(Project project) {
        return new TreeVisitor<Tree, ExecutionContext>() {
            @Override
            public @Nullable Tree visit(@Nullable Tree tree, ExecutionContext context) {
                // A moved tree still has JavaCPP's types in it, so a later cycle must not move it again.
                return tree instanceof SourceFile file && context.getCycle() == 1 ? project.move(file) : tree;
            }
        };
    }
}
