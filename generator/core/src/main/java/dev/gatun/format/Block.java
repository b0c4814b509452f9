package dev.gatun.format;

import dev.gatun.crossing.Crossing;
import dev.gatun.model.Access;
import dev.gatun.model.Api;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One C++ declaration in the file, with the Java methods that it becomes.
 *
 * @param names those of the parameters of its longest overload
 * @param access may pass on {@link Expression.Arguments}, and so serve every length
 */
record Block(Head head, List<Name> names, Access access, List<Overloads> lines) {
    /** What a parameter has in every overload: its name, and {@link Parameter#byDefault}. */
    record Name(String text, String byDefault) {}

    /** What all the methods of a block share, besides its names and its access. */
    record Head(String cppName, Method.Kind kind, @Nullable Crossing receiver, SortedSet<String> platforms) {}

    /** A method, and the lengths of its overloads that only leave arguments to their defaults. */
    record Overloads(Method longest, SortedSet<Integer> shorter) {}

    /** Groups the methods of one class, which are given with their platforms, in a fixed order. */
    static List<Block> of(List<Api.Entry> methods, Scope scope) {
        Map<Head, List<Method>> byHead = new LinkedHashMap<>();
        for (Api.Entry entry : methods) {
            Method method = (Method) entry.declaration();
            byHead.computeIfAbsent(
                            new Head(method.cppName(), method.kind(), method.receiver(), entry.platforms()),
                            _ -> new ArrayList<>())
                    .add(method);
        }
        return byHead.entrySet().stream()
                .flatMap(group -> of(group.getKey(), group.getValue(), scope).stream())
                .sorted(Comparator.comparing(block -> block.head().cppName()))
                .toList();
    }

    /** Returns the overload of a method that takes only its first parameters. */
    static Method shortened(Method method, int arity, Access access) {
        return new Method(
                method.owner(),
                method.name(),
                method.kind(),
                method.cppName(),
                method.receiver(),
                method.parameters().subList(0, arity),
                method.result(),
                access,
                method.flags(),
                null,
                method.askedFor(),
                method.role());
    }

    private static List<Block> of(Head head, List<Method> methods, Scope scope) {
        List<Block> blocks = new ArrayList<>();
        methods.sort(Comparator.comparingInt(method -> -method.parameters().size()));
        for (Method method : methods) {
            Optional<Block> block =
                    blocks.stream().filter(each -> each.fits(method)).findFirst();
            if (block.isEmpty()) {
                blocks.add(new Block(head, namesOf(method), general(method, scope), new ArrayList<>()));
            }
            block.orElse(blocks.getLast()).add(method);
        }
        return blocks;
    }

    /** Returns a method's access with its arguments folded up, so that shorter overloads can share it. */
    private static Access general(Method method, Scope scope) {
        int arity = method.parameters().size();
        List<Expression> all =
                IntStream.range(0, arity).mapToObj(Expression::argument).toList();
        UnaryOperator<List<Expression>> fold = list -> {
            int start = list.size() - arity;
            return arity > 0 && start >= 0 && list.subList(start, list.size()).equals(all)
                    ? Stream.concat(list.stream().limit(start), Stream.of(Expression.allArguments()))
                            .toList()
                    : list;
        };
        return scope.usualAccess(method.kind(), method.cppName())
                .filter(usual -> usual.withArity(arity).equals(method.access()))
                .orElseGet(() -> method.access() instanceof Access.Evaluate(Expression expression)
                        ? new Access.Evaluate(expression.withArgumentLists(fold))
                        : method.access());
    }

    private boolean fits(Method method) {
        int arity = method.parameters().size();
        return names.subList(0, arity).equals(namesOf(method))
                && access.withArity(arity).equals(method.access());
    }

    private void add(Method method) {
        int arity = method.parameters().size();
        lines.stream()
                .filter(line -> arity < line.longest().parameters().size()
                        && shortened(line.longest(), arity, access).equals(method))
                .findFirst()
                .ifPresentOrElse(
                        line -> line.shorter().add(arity), () -> lines.add(new Overloads(method, new TreeSet<>())));
    }

    private static List<Name> namesOf(Method method) {
        return method.parameters().stream()
                .map(each -> new Name(each.name(), each.byDefault()))
                .toList();
    }
}
