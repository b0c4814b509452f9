package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.ApiType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.openrewrite.java.JavaVisitor;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.Flag;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;
import org.openrewrite.java.tree.Space;
import org.openrewrite.java.tree.TypeTree;

/**
 * Moves calls and constructors. Each expression keeps its type, or that type's counterpart, so the code around it
 * means what it meant. What this writes has no types, which is how {@link NameMover} knows to leave it alone.
 */
final class CallMover extends JavaVisitor<Integer> {
    private final Move move;
    private final Map<String, Retyped> retyped;
    private final Set<UUID> dropped = new HashSet<>();

    CallMover(Move move, Map<String, Retyped> retyped) {
        this.move = move;
        this.retyped = retyped;
    }

    @Override
    public J visitMethodInvocation(J.MethodInvocation tree, Integer unused) {
        Site site = site();
        Optional<Retyped> variable = Retyped.keyOf(tree.getSelect()).map(retyped::get);
        if (variable.isPresent()) {
            return useOf(variable.get(), tree, site);
        }
        return Idioms.of(tree, site)
                .or(() -> TorchIdioms.of(tree, site))
                .or(() -> PointerCalls.of(tree, site))
                .or(() -> site.call(tree)
                        .flatMap(call -> choose(call, site).map(choice -> Results.of(tree, call, choice, site))))
                .map(moved -> inPlaceOf(tree, moved))
                .orElseGet(() -> super.visitMethodInvocation(tree, unused));
    }

    @Override
    public J visitNewClass(J.NewClass tree, Integer unused) {
        Site site = site();
        Optional<Call> call = site.call(tree).filter(found -> !OldTypes.isCallback(found.receiver()));
        if (call.isEmpty()) {
            return super.visitNewClass(tree, unused);
        }
        Optional<Expression> special = tree.getBody() == null
                ? TorchIdioms.ofConstructor(call.get(), site).or(() -> Constructors.of(call.get(), site))
                : Optional.empty();
        if (special.isPresent()) {
            return inPlaceOf(tree, special.get());
        }
        return choose(call.get(), site)
                .<J>map(choice -> tree.withArguments(
                                orAsBefore(choice.arguments(call.get(), this::moved), tree.getArguments()))
                        .withBody((J.Block) visit(tree.getBody(), unused)))
                .orElseGet(() -> super.visitNewClass(tree, unused));
    }

    @Override
    public J visitVariableDeclarations(J.VariableDeclarations tree, Integer unused) {
        J.VariableDeclarations.NamedVariable variable = tree.getVariables().get(0);
        Retyped type = retyped.get(Retyped.keyOf(variable.getName()).orElse(""));
        TypeTree declared = tree.getTypeExpression();
        if (type == null || declared == null) {
            return super.visitVariableDeclarations(tree, unused);
        }
        Expression value = variable.getInitializer();
        return tree.withTypeExpression(
                        TypeTree.build(type.write(move.imports())).withPrefix(declared.getPrefix()))
                .withVariables(List.of(value == null ? variable : variable.withInitializer(valueFor(type, value))));
    }

    @Override
    public J visitAssignment(J.Assignment tree, Integer unused) {
        Retyped type = retyped.get(Retyped.keyOf(tree.getVariable()).orElse(""));
        return type == null
                ? super.visitAssignment(tree, unused)
                : tree.withAssignment(valueFor(type, tree.getAssignment()));
    }

    @Override
    public J visitBlock(J.Block tree, Integer unused) {
        J.Block block = (J.Block) super.visitBlock(tree, unused);
        return block.withStatements(block.getStatements().stream()
                .filter(statement -> !dropped.contains(statement.getId()))
                .toList());
    }

    @Override
    public J visitForLoop(J.ForLoop tree, Integer unused) {
        return LoaderLoops.of(tree, site())
                .map(loop -> visitForEachLoop(loop, unused))
                .orElseGet(() -> super.visitForLoop(tree, unused));
    }

    private Site site() {
        return new Site(move, retyped, getCursor(), this::moved, this::rebuild);
    }

    private Expression moved(Expression part) {
        return (Expression) visitNonNull(part, 0);
    }

    /** Notes why, if there is no choice. A type that Gatun lacks gets its note where it is named. */
    private Optional<Choice> choose(Call call, Site site) {
        Optional<Choice> choice = site.choose(call);
        if (choice.isPresent()) {
            return choice;
        }
        if (!call.overloads().isEmpty()) {
            String name =
                    call.old().isConstructor() ? "new " + call.owners().get(0).name() : call.name();
            site.note(
                    Advice.forArguments(name, call.overloads(), call.arguments().size()));
        } else if (!call.owners().isEmpty() || OldTypes.isGlobal(call.receiver())) {
            move.notes().addOnce(getCursor(), Advice.forMember(call.receiver(), call.name()));
        } else {
            move.notes().addOnce(getCursor(), Advice.forType(call.receiver()));
        }
        if (call.select() == null && call.old().hasFlags(Flag.Static)) {
            call.owners().stream()
                    .filter(owner -> !call.overloads().isEmpty())
                    .findFirst()
                    .ifPresentOrElse(
                            owner -> move.imports().member(owner, call.name()),
                            () -> move.imports().keep(call.name()));
        }
        return choice;
    }

    private Expression rebuild(J.MethodInvocation tree, Call call, Choice choice) {
        ApiType owner = call.ownerOf(choice.overload());
        move.imports().uses(owner);
        String name = call.old().isConstructor()
                ? tree.getSimpleName()
                : choice.overload().name();
        Expression select = call.select();
        if (select == null && call.old().hasFlags(Flag.Static)) {
            name = move.imports().member(owner, name);
        } else if (select != null && owner.kind() == ApiType.Kind.GLOBAL) {
            select = TypeTree.build(move.imports().type(owner)).withPrefix(select.getPrefix());
        } else if (select != null) {
            select = moved(select);
        }
        return tree.withSelect(select)
                .withName(tree.getName().withSimpleName(name))
                .withArguments(orAsBefore(choice.arguments(call, this::moved), tree.getArguments()));
    }

    private J useOf(Retyped type, J.MethodInvocation tree, Site site) {
        JavaType.Method method = Objects.requireNonNull(tree.getMethodType());
        UnaryOperator<String> use = type.use(
                        Retyped.signature(tree.getSimpleName(), method, move.counterparts()), site.isStatement())
                .orElseThrow();
        String text = use.apply(type.write(move.imports()));
        List<Expression> parts = new ArrayList<>(OldTypes.arguments(tree));
        parts.add(0, Objects.requireNonNull(tree.getSelect()));
        if (text.isEmpty()) {
            dropped.add(tree.getId());
            return tree;
        }
        return inPlaceOf(tree, site.write(text, parts));
    }

    private Expression valueFor(Retyped type, Expression value) {
        Site site = site();
        J.NewClass creation = Retyping.creationOf(value).orElse(null);
        if (creation != null && creation.getConstructorType() != null) {
            List<Expression> arguments = OldTypes.arguments(creation);
            String signature = Retyped.signature("new", creation.getConstructorType(), move.counterparts());
            String text = type.creation(signature, arguments).orElseThrow().apply(type.write(move.imports()));
            return site.write(text, arguments).withPrefix(value.getPrefix());
        }
        if (value instanceof J.MethodInvocation tree) {
            Call call = site.call(tree).orElseThrow();
            return rebuild(tree, call, site.choose(call).orElseThrow());
        }
        return value;
    }

    private static List<Expression> orAsBefore(List<Expression> arguments, List<Expression> before) {
        return arguments.isEmpty() ? before : arguments;
    }

    /** A note finds its statement by the id. */
    private static J inPlaceOf(J old, Expression moved) {
        Space prefix = old.getPrefix();
        return moved.withPrefix(prefix).withId(old.getId());
    }
}
