package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.ApiType;
import dev.gatun.rewrite.api.Library;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openrewrite.Cursor;
import org.openrewrite.java.JavaVisitor;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.Flag;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;
import org.openrewrite.java.tree.Space;
import org.openrewrite.java.tree.TypeTree;

/** Moves the names of types, fields and constants. It runs after the calls have been moved. */
final class NameMover extends JavaVisitor<Integer> {
    private final Move move;

    NameMover(Move move) {
        this.move = move;
    }

    /** The type, if this is its name and not a variable of it. */
    static Optional<JavaType.FullyQualified> typeNamedBy(J.Identifier name) {
        return OldTypes.classOf(name.getType())
                .filter(type ->
                        name.getFieldType() == null && OldTypes.simpleName(type).equals(name.getSimpleName()));
    }

    static boolean isTypeName(@Nullable Expression tree) {
        return tree instanceof J.FieldAccess access
                ? typeNamedBy(access.getName()).isPresent()
                : tree instanceof J.Identifier name && typeNamedBy(name).isPresent();
    }

    /** Whether the identifier follows a dot. */
    static boolean isQualified(Cursor identifier) {
        return identifier.getParentTreeCursor().getValue() instanceof J.FieldAccess access
                && access.getName().isScope(identifier.getValue());
    }

    static String dotted(Expression name) {
        if (name instanceof J.FieldAccess access) {
            return dotted(access.getTarget()) + "." + access.getSimpleName();
        }
        return name instanceof J.Identifier identifier ? identifier.getSimpleName() : "";
    }

    @Override
    public J visitImport(J.Import tree, Integer unused) {
        return tree;
    }

    @Override
    public J visitPackage(J.Package tree, Integer unused) {
        return tree;
    }

    @Override
    public J visitIdentifier(J.Identifier name, Integer unused) {
        if (isQualified(getCursor())) {
            return name;
        }
        Optional<JavaType.FullyQualified> type = typeNamedBy(name).filter(OldTypes::isOld);
        if (type.isPresent()) {
            return moveType(name, type.get());
        }
        JavaType.Variable field = name.getFieldType();
        boolean isEnumLabel = getCursor().getParentTreeCursor().getValue() instanceof J.Case
                && field != null
                && field.getType() instanceof JavaType.FullyQualified;
        return field != null && field.hasFlags(Flag.Static) && !isEnumLabel ? moveField(name, null, field) : name;
    }

    @Override
    public J visitFieldAccess(J.FieldAccess access, Integer unused) {
        Optional<JavaType.FullyQualified> type = typeNamedBy(access.getName()).filter(OldTypes::isOld);
        if (type.isPresent()) {
            return moveType(access, type.get());
        }
        JavaType.Variable field = access.getName().getFieldType();
        if (field == null
                || !OldTypes.isOld(field.getOwner())
                || access.getSimpleName().equals("class")) {
            return super.visitFieldAccess(access, unused);
        }
        J moved = moveField(access, access.getTarget(), field);
        return moved.isScope(access) ? super.visitFieldAccess(access, unused) : moved;
    }

    private J moveType(Expression name, JavaType.FullyQualified old) {
        Optional<JavaType> held = OldTypes.optionalOf(old);
        if (held.isPresent()) {
            String optional = move.writeOutsider("Optional") + "<" + Primitives.box(move.write(held.get())) + ">";
            return ((J.TypeCast) Snippet.of("(" + optional + ") null"))
                    .getClazz()
                    .getTree()
                    .withPrefix(name.getPrefix());
        }
        Optional<Counterpart> counterpart = move.counterparts().of(old);
        if (counterpart.isEmpty()) {
            move.notes().addOnce(getCursor(), Advice.forType(old));
            if (name instanceof J.FieldAccess nested && isTypeName(nested.getTarget())) {
                return nested.withTarget((Expression) visitNonNull(nested.getTarget(), 0));
            }
            move.imports().keep(dotted(name));
            return name;
        }
        ApiType type = counterpart.get().type();
        move.imports().uses(type);
        if (dotted(name).startsWith(old.getPackageName())) {
            return named(type.qualifiedName(), name.getPrefix());
        }
        return named(
                name instanceof J.Identifier
                        ? move.imports().type(type, old)
                        : move.imports().type(type),
                name.getPrefix());
    }

    /** Gives the same tree if it needs no change but for what is before its dot. */
    private J moveField(Expression tree, @Nullable Expression target, JavaType.Variable field) {
        Optional<JavaType.FullyQualified> owner =
                OldTypes.classOf(field.getOwner()).filter(OldTypes::isOld);
        if (owner.isEmpty()) {
            return tree;
        }
        String name = field.getName();
        Library library = OldTypes.library(owner.get().getPackageName()).orElseThrow();
        if (OldTypes.isGlobal(owner.get())
                || (owner.get().getPackageName().startsWith("org.opencv.") && field.hasFlags(Flag.Static))) {
            List<ApiType> globals = library.globalsWith(name);
            if (!globals.isEmpty()) {
                ApiType global = library.global(owner.get().getClassName())
                        .filter(globals::contains)
                        .orElse(globals.get(0));
                String text = target == null
                        ? move.imports().member(global, name)
                        : move.imports().type(global) + "." + name;
                return library.field(global, name).isPresent()
                        ? named(text, tree.getPrefix())
                        : Snippet.of(text + "()").withPrefix(tree.getPrefix());
            }
        } else {
            Optional<Counterpart> holder = move.counterparts()
                    .of(OldTypes.nearestOld(target == null ? null : target.getType())
                            .orElse(owner.get()));
            if (holder.isEmpty()) {
                move.notes().addOnce(getCursor(), Advice.forType(owner.get()));
                return tree;
            }
            if (library.field(holder.get().type(), name).isPresent()) {
                return target == null
                        ? named(move.imports().member(holder.get().type(), name), tree.getPrefix())
                        : tree;
            }
        }
        move.notes().addOnce(getCursor(), Advice.forMember(owner.get(), name));
        move.imports().keep(name);
        return tree;
    }

    private static J named(String name, Space prefix) {
        return TypeTree.build(name).withPrefix(prefix);
    }
}
