package dev.gatun.read.context;

import dev.gatun.cpp.BodyEffect;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Leaf;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import dev.gatun.cpp.Variable;
import dev.gatun.cpp.Written;
import dev.gatun.read.types.NameTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Collects what the readers find, and builds the {@link Declarations} when they are done. */
public final class DeclarationsBuilder {
    private final Journal journal = new Journal();
    private final Map<Named, CppClass> classes = journal.newMap();
    private final Map<Named, Enumeration> enums = journal.newMap();
    private final Map<String, Declarations.Alias> aliases = journal.newMap();
    private final Map<String, List<String>> renames = journal.newMap();
    private final Map<Named, CppType> viewElements = journal.newMap();
    private final Map<Named, CppType> ranges = journal.newMap();
    private final Map<Named, Unbound> refusals = journal.newMap();

    private final Map<String, Origin> internal = new LinkedHashMap<>();
    private final Map<String, Leaf> leaves = new HashMap<>();
    private final Map<String, Written> written = new HashMap<>();
    private final Map<String, List<BodyEffect>> bodies = new HashMap<>();
    private final Map<Named, Layout> layouts = journal.newMap();
    private final Map<Named, Map<String, Function>> constructors = new HashMap<>();
    private final Members globals = new Members();
    private final Map<Named, Members> members = new HashMap<>();
    private final Set<Unbound> unbound = new LinkedHashSet<>();

    private final class Members {
        final Map<String, Function> functions = journal.newMap();
        final Map<String, Variable> variables = journal.newMap();

        Declarations.Members frozen() {
            return new Declarations.Members(List.copyOf(functions.values()), List.copyOf(variables.values()));
        }
    }

    Journal journal() {
        return journal;
    }

    public Map<Named, CppClass> classes() {
        return classes;
    }

    public Map<Named, Enumeration> enums() {
        return enums;
    }

    public Map<String, Declarations.Alias> aliases() {
        return aliases;
    }

    /** For the name of a function, the macros that are other names for it. */
    public Map<String, List<String>> renames() {
        return renames;
    }

    /** For each class that is a view of an array, the type of its elements. */
    public Map<Named, CppType> viewElements() {
        return viewElements;
    }

    public Map<Named, CppType> ranges() {
        return ranges;
    }

    /** The types that will not be read, each with the reason. */
    public Map<Named, Unbound> refusals() {
        return refusals;
    }

    /** The internal namespaces that were passed over, each with the first declaration seen in it. */
    Map<String, Origin> internal() {
        return internal;
    }

    /** The functions that cannot block, by their ids. */
    public Map<String, Written> written() {
        return written;
    }

    public Map<String, Leaf> leaves() {
        return leaves;
    }

    public Map<String, List<BodyEffect>> bodies() {
        return bodies;
    }

    public Map<Named, Layout> layouts() {
        return layouts;
    }

    public void add(Function function) {
        String key = function.name().namespaces() + function.signature();
        membersOf(function.name()).functions.merge(key, function, DeclarationsBuilder::redeclared);
    }

    public List<Function> overloadsOf(Name name) {
        return membersOf(name).functions.values().stream()
                .filter(function -> function.name().equals(name))
                .toList();
    }

    public boolean hasFunction(Name name, String id) {
        return membersOf(name).functions.values().stream()
                .anyMatch(function -> function.id().equals(id));
    }

    /** A later declaration may add defaults, a comment, names, or make a friend visible. */
    private static Function redeclared(Function first, Function later) {
        if (!first.id().equals(later.id())) {
            return first;
        }
        boolean named = first.parameters().stream()
                .noneMatch(parameter -> parameter.name().isEmpty());
        return new Function(
                first.name(),
                first.kind() == Function.Kind.FRIEND ? later.kind() : first.kind(),
                first.templateArguments().isEmpty() ? later.templateArguments() : first.templateArguments(),
                first.undeduced(),
                first.result(),
                named ? first.parameters() : later.parameters(),
                Math.min(first.required(), later.required()),
                first.traits(),
                first.id(),
                first.origin().comment().isEmpty() && !later.origin().comment().isEmpty()
                        ? later.origin()
                        : first.origin());
    }

    /** Adds a variable, or replaces it now that more is known. */
    public void add(Variable variable) {
        String key = (variable.isMacro() ? "#" : "") + variable.name().display();
        membersOf(variable.name()).variables.put(key, variable);
    }

    public void unbound(Origin origin, String cppName, Unbound.Reason reason, String detail) {
        unbound(new Unbound(origin, cppName, reason, detail));
    }

    public void unbound(Unbound line) {
        if (unbound.add(line)) {
            journal.note(() -> unbound.remove(line));
        }
    }

    /** Drops the few members that a class outside the bound headers was given, before all of them are read. */
    public void forgetMembersOf(Named type) {
        if (members.containsKey(type)) {
            Members known = members.get(type);
            List.copyOf(known.variables.keySet()).forEach(known.variables::remove);
            Map.copyOf(known.functions).forEach((key, function) -> {
                if (function.is(Function.Trait.IMPLICIT)) {
                    known.functions.remove(key);
                }
            });
        }
    }

    /** Leaves of a class only its name, as if it were incomplete. */
    public void makeOpaque(CppClass read) {
        classes.put(read.type(), new CppClass(read.type(), Set.of(), List.of(), read.ownArguments(), read.origin()));
        members.remove(read.type());
        viewElements.remove(read.type());
        ranges.remove(read.type());
        layouts.remove(read.type());
    }

    /** Takes back what was reported of a declaration. */
    public void forgetUnbound(String cppName) {
        unbound.removeIf(each -> each.cppName().equals(cppName));
    }

    /** Notes a constructor that a factory may call, even if Java may not. */
    public void addConstructor(Named type, Function constructor) {
        constructors.computeIfAbsent(type, _ -> journal.newMap()).putIfAbsent(constructor.signature(), constructor);
    }

    public List<Function> constructorsOf(Named type) {
        return List.copyOf(constructors.getOrDefault(type, Map.of()).values());
    }

    public List<Function> functionsOf(Named type) {
        return members.containsKey(type)
                ? new ArrayList<>(members.get(type).functions.values())
                : List.of();
    }

    /** Returns the names of a class's public functions and of its variables. */
    public Stream<String> memberNamesOf(Named type) {
        return Stream.ofNullable(members.get(type))
                .flatMap(own -> Stream.concat(
                        own.functions.values().stream()
                                .filter(Function::isPublic)
                                .map(Function::name),
                        own.variables.values().stream().map(Variable::name)))
                .map(Name::simple);
    }

    private Members membersOf(Name name) {
        return name.outer() == null ? globals : members.computeIfAbsent(name.outer(), outer -> new Members());
    }

    public Declarations build(NameTable nameTable, Set<String> publicFunctions, Map<String, Integer> includeDepths) {
        internal.forEach((namespace, origin) -> unbound(
                origin,
                namespace,
                Unbound.Reason.SKIPPED,
                "an internal namespace is bound only as far as others reach it"));
        Map<Named, Declarations.Members> frozen = new HashMap<>();
        members.forEach((type, found) -> frozen.put(type, found.frozen()));
        return new Declarations(
                globals.frozen(),
                new LinkedHashMap<>(classes),
                frozen,
                new LinkedHashMap<>(enums),
                List.copyOf(aliases.values()),
                nameTable.typedefNames(),
                new LinkedHashMap<>(renames),
                new LinkedHashMap<>(viewElements),
                new LinkedHashMap<>(ranges),
                new LinkedHashMap<>(refusals),
                leaves,
                bodies,
                written,
                new LinkedHashMap<>(layouts),
                List.copyOf(unbound),
                publicFunctions,
                includeDepths);
    }
}
