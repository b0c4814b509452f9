package dev.gatun.rewrite.source;

import java.util.List;
import java.util.Optional;
import org.openrewrite.Tree;
import org.openrewrite.java.JavaVisitor;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JRightPadded;
import org.openrewrite.java.tree.JavaType;
import org.openrewrite.java.tree.Space;
import org.openrewrite.java.tree.Statement;
import org.openrewrite.java.tree.TypeTree;
import org.openrewrite.marker.Markers;

/** Turns a loop from {@code begin()} to {@code end()} of a data loader or a container into a for-each loop. */
final class LoaderLoops {
    private LoaderLoops() {}

    static Optional<J.ForEachLoop> of(J.ForLoop loop, Site site) {
        J.ForLoop.Control control = loop.getControl();
        if (control.getInit().size() != 1
                || control.getUpdate().size() != 1
                || !(control.getInit().get(0) instanceof J.VariableDeclarations declaration)
                || declaration.getVariables().size() != 1
                || !OldTypes.isOld(declaration.getType())
                || site.move().counterparts().of(declaration.getType()).isPresent()
                || !(declaration.getVariables().get(0).getInitializer() instanceof J.MethodInvocation begin)
                || !begin.getSimpleName().equals("begin")
                || !(begin.getSelect() instanceof J.Identifier range)
                || site.move().counterparts().of(range.getType()).isEmpty()) {
            return Optional.empty();
        }
        J.VariableDeclarations.NamedVariable iterator =
                declaration.getVariables().get(0);
        String name = iterator.getSimpleName();
        String end = range.getSimpleName() + ".end())";
        boolean isWhole = List.of("!" + name + ".equals(" + end, name + ".notEquals(" + end)
                        .contains(text(control.getCondition(), site))
                && List.of(name + "=" + name + ".increment()", name + ".increment()")
                        .contains(text(control.getUpdate().get(0), site));
        Dereferences dereferences = new Dereferences(name);
        Statement body = (Statement) dereferences.visitNonNull(loop.getBody(), 0);
        if (!isWhole || dereferences.isUsedOtherwise || dereferences.element.isEmpty()) {
            return Optional.empty();
        }
        J.VariableDeclarations element = declaration
                .withTypeExpression(TypeTree.build(site.move().write(dereferences.element.get())))
                .withVariables(List.of(iterator.withInitializer(null)));
        return Optional.of(new J.ForEachLoop(
                loop.getId(),
                loop.getPrefix(),
                loop.getMarkers(),
                new J.ForEachLoop.Control(
                        Tree.randomId(),
                        control.getPrefix(),
                        Markers.EMPTY,
                        JRightPadded.<Statement>build(element).withAfter(Space.SINGLE_SPACE),
                        JRightPadded.<Expression>build(range.withPrefix(Space.SINGLE_SPACE))),
                JRightPadded.build(body)));
    }

    private static String text(J tree, Site site) {
        return tree.printTrimmed(site.cursor()).replaceAll("\\s", "");
    }

    /** Puts the loop's variable in the place of each {@code it.access()}. */
    private static final class Dereferences extends JavaVisitor<Integer> {
        private final String iterator;
        private Optional<JavaType> element = Optional.empty();
        private boolean isUsedOtherwise;

        Dereferences(String iterator) {
            this.iterator = iterator;
        }

        @Override
        public J visitMethodInvocation(J.MethodInvocation call, Integer unused) {
            if (call.getSelect() instanceof J.Identifier select
                    && select.getSimpleName().equals(iterator)
                    && call.getSimpleName().matches("access|get")
                    && OldTypes.isOld(call.getType())) {
                element = Optional.ofNullable(call.getType());
                return select.withType(call.getType()).withPrefix(call.getPrefix());
            }
            return super.visitMethodInvocation(call, unused);
        }

        @Override
        public J visitIdentifier(J.Identifier name, Integer unused) {
            isUsedOtherwise |= name.getSimpleName().equals(iterator);
            return name;
        }
    }
}
