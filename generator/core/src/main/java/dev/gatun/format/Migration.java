package dev.gatun.format;

import dev.gatun.additions.Additions;
import dev.gatun.additions.SecondNames;
import dev.gatun.additions.Shaping;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings an API of format 1 or 2 to format 3. Those left out the members that are written in Java alone, which their
 * printers worked out from the rest, and from the preset. {@code StoredFilesTest} holds this to what those printers made.
 */
final class Migration {
    /** The releases before this revision added only the members of a pointer. */
    private static final int FIRST_WITH_ALL = 3;

    private static final Set<Addition.Kind> OF_A_POINTER = Set.of(
            Addition.Kind.NULL_HANDLE,
            Addition.Kind.NULL_POINTER,
            Addition.Kind.WRAP,
            Addition.Kind.ADOPT,
            Addition.Kind.POSITION,
            Addition.Kind.GET_POINTER);

    /** How format 2's {@code kept-by-first} is read. Those formats have no other word for this effect. */
    static final Parameter.Effect KEPT_BY_FIRST = Parameter.Effect.MAY_ADD;

    private Migration() {}

    static Api toFormat3(Api stored, Shaping shaping) {
        boolean hadAll = stored.latestRevision() >= FIRST_WITH_ALL;
        return stored.platforms().stream()
                .map(platform ->
                        Additions.to(withHolders(withRoles(stored.only(platform::equals))), shaping, SecondNames::all))
                .map(api -> hadAll
                        ? api
                        : api.declaring(declarations(api)
                                .filter(Migration::wasAlwaysThere)
                                .toList()))
                .reduce(Api::updatedWith)
                .orElseThrow()
                .placed(stored.placement());
    }

    /** The printers found the methods of a container by their names. */
    private static Api withRoles(Api api) {
        Set<String> containers = declarations(api)
                .flatMap(declaration -> switch (declaration) {
                    case ClassType type
                    when type.iteration() != ClassType.Iteration.NONE || type.is(ClassType.Trait.FUTURE) ->
                        Stream.of(type.name());
                    case Method method
                    when method.is(Method.Flag.RESIZES_ELEMENT) || method.is(Method.Flag.RESIZES_ENTRY) ->
                        Stream.of(method.owner());
                    default -> Stream.<String>empty();
                })
                .collect(Collectors.toSet());
        return api.declaring(declarations(api)
                .map(each -> each instanceof Method method
                                && method.kind() == Method.Kind.INSTANCE
                                && containers.contains(method.owner())
                        ? method.withRole(
                                Role.of(method.askedFor(), method.parameters().size()))
                        : each)
                .toList());
    }

    /** The first argument was the only one that could keep another. */
    private static Api withHolders(Api api) {
        return api.declaring(declarations(api)
                .map(each -> each instanceof Method method ? withHolder(method) : each)
                .toList());
    }

    private static Method withHolder(Method method) {
        if (method.parameters().stream().noneMatch(each -> each.is(KEPT_BY_FIRST))) {
            return method;
        }
        List<Parameter> parameters = new ArrayList<>(method.parameters());
        // A method has one set of holders, so where the library keeps one argument it keeps them all.
        if (parameters.stream().noneMatch(each -> each.is(Parameter.Effect.KEPT))) {
            parameters.set(0, parameters.getFirst().with(Parameter.Effect.HOLDS));
        }
        parameters.replaceAll(
                each -> each.is(KEPT_BY_FIRST) ? each.without(KEPT_BY_FIRST).with(Parameter.Effect.KEPT) : each);
        return method.withParameters(List.copyOf(parameters));
    }

    private static boolean wasAlwaysThere(Declaration declaration) {
        return switch (declaration) {
            case Addition.OfType member -> OF_A_POINTER.contains(member.kind());
            // Only a preset's mixin is from another package.
            case Addition.Supertype supertype -> !supertype.type().isOwn();
            case Addition.TopLevel _ -> false;
            default -> true;
        };
    }

    private static Stream<Declaration> declarations(Api api) {
        return api.entries().stream().map(Api.Entry::declaration);
    }
}
