package dev.gatun.additions;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Lambda;
import dev.gatun.model.Addition;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The further names that an API of format 2 has for an interface with no typedef, one after each parameter that takes it. A new
 * interface gets none, but like any pinned name they last as long as their parameters do.
 */
public final class SecondNames {
    private static final int LONGEST_NAME = 119;

    private record Use(String place, ClassName type) {
        Use(Addition.CallbackName name) {
            this(name.place(), name.type());
        }
    }

    private final MergedApi api;
    private final Set<String> taken;

    public SecondNames(MergedApi api) {
        this.api = api;
        taken = api.all(Declaration.Type.class)
                .map(type -> folded(type.simpleName()))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** Returns those that the printers of format 2 made. */
    public List<Addition.CallbackName> all() {
        return free(wishes().filter(wish -> hasNoTypedef(wish.type())
                && Character.isJavaIdentifierStart(wish.name().charAt(0))
                && wish.name().length() <= LONGEST_NAME));
    }

    /** Returns those of an earlier API that still have their parameters. */
    List<Addition.CallbackName> kept(List<Addition.CallbackName> earlier) {
        Set<Use> uses = earlier.isEmpty() ? Set.of() : wishes().map(Use::new).collect(Collectors.toSet());
        return free(earlier.stream().filter(name -> uses.contains(new Use(name))));
    }

    private List<Addition.CallbackName> free(Stream<Addition.CallbackName> names) {
        return names.filter(name -> taken.add(folded(name.name()))).toList();
    }

    /** With no typedef, the C++ name of an interface is its signature. */
    private boolean hasNoTypedef(ClassName type) {
        return api.row(type.path()).orElseThrow().declaration().cppName().contains("(");
    }

    private Stream<Addition.CallbackName> wishes() {
        return api.all(Method.class)
                .filter(method -> !method.name().startsWith("$")
                        && api.row(method.owner())
                                .filter(row -> row.declaration().cppName().startsWith("std::"))
                                .isEmpty())
                .flatMap(method -> IntStream.range(0, method.parameters().size())
                        .boxed()
                        .flatMap(index -> wish(method, index).stream()));
    }

    private Optional<Addition.CallbackName> wish(Method method, int index) {
        Parameter parameter = method.parameters().get(index);
        if (!(parameter.crossing() instanceof Lambda lambda)
                || !lambda.javaType().isOwn()
                || api.row(lambda.javaType().path()).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Addition.CallbackName(
                FunctionType.nameAfter(method.owner(), method.name(), parameter.name()),
                lambda.javaType(),
                (method.owner().isEmpty() ? "" : method.owner() + ".") + method.name() + "#" + index));
    }

    /** Names that differ only in case would be one file on Windows and macOS. */
    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
