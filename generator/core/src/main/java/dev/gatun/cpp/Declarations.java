package dev.gatun.cpp;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Everything that the bound headers declare or reach.
 *
 * @param members those of each class
 * @param aliases the typedefs of the bound headers, in order
 * @param tagNames the typedef that names a C struct, union or enum
 * @param renames for each function that a macro renames, the names of those macros
 * @param viewElements the element type of each class that is a contiguous view
 * @param ranges for each class with {@code begin()} and {@code end()}, the type of its iterator's unary {@code *}
 * @param refusals why a type that some signature names was not read
 * @param leaves by {@link Function#id}
 * @param bodies what each visible body does with its parameters, by {@link Function#id}
 * @param written by {@link Function#id}
 * @param publicFunctions the ids of the public functions in the bound headers that are no templates, read or not
 * @param includeDepths for each bound file, how many includes lie between a named header and it
 */
public record Declarations(
        Members globals,
        Map<Named, CppClass> classes,
        Map<Named, Members> members,
        Map<Named, Enumeration> enums,
        List<Alias> aliases,
        Map<Named, String> tagNames,
        Map<String, List<String>> renames,
        Map<Named, CppType> viewElements,
        Map<Named, CppType> ranges,
        Map<Named, Unbound> refusals,
        Map<String, Leaf> leaves,
        Map<String, List<BodyEffect>> bodies,
        Map<String, Written> written,
        Map<Named, Layout> layouts,
        List<Unbound> unbound,
        Set<String> publicFunctions,
        Map<String, Integer> includeDepths) {
    public record Members(List<Function> functions, List<Variable> variables) {}

    public record Alias(Name name, CppType type, Origin origin) {}

    /** Returns the free functions and the members of every class. */
    public Stream<Function> functions() {
        return Stream.concat(Stream.of(globals), members.values().stream()).flatMap(each -> each.functions().stream());
    }

    /** Returns what a function does with the parameter at an index. */
    public BodyEffect effectOf(Function function, int index) {
        List<BodyEffect> body = bodies.getOrDefault(function.id(), List.of());
        return index >= 0 && index < body.size() ? body.get(index) : BodyEffect.UNKNOWN;
    }

    public Written writtenOf(Function function) {
        return written.getOrDefault(function.id(), Written.NOTHING);
    }

    /** Returns whether something is declared in a bound header, and not only reached from one. */
    public boolean isOwn(Origin origin) {
        return includeDepths.containsKey(origin.file());
    }

    public Members membersOf(Named type) {
        return members.getOrDefault(type, new Members(List.of(), List.of()));
    }
}
