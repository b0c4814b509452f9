package dev.gatun.map.names;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.ClassName;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Java name of every class, enum and functional interface. */
public final class TypeNames {
    private final Declarations declarations;
    private final Directives directives;
    private final Pins pins;
    private final JavaStyle style;
    private final FunctionTables tables;
    private final Map<String, ClassName> names;
    private final TypeNameParts mapped;
    private final Map<String, NameContest> scopes = new HashMap<>();
    private final Map<String, List<Declarations.Alias>> aliases;
    private final Set<Named> bases;

    /** If a type has the package's name, no other can be qualified, so none may be hidden by a nested one. */
    private final boolean cannotQualify;

    /** The package's name, if no type may have it. */
    private final String refused;

    /**
     * A type that waits for its name.
     *
     * @param place the C++ name whose scope it goes into
     * @param madeUp whether C++ gives it no name of its own, as for an instance or a written-out function type
     * @param restyled whether its name is to be changed to Java style
     */
    private record Pending(
            String key, Name place, boolean madeUp, boolean restyled, Function<NameParts, String> name) {}

    /** Names every type; those that other presets have bound keep their names. */
    public TypeNames(
            Declarations declarations,
            Callbacks callbacks,
            Directives directives,
            TypeNameParts mapped,
            Inherited inherited,
            Pins pins,
            String javaPackage) {
        this.pins = pins;
        style = new JavaStyle(declarations, directives, pins);
        tables = callbacks.tables();
        this.mapped = mapped;
        this.declarations = declarations;
        this.directives = directives;
        names = new HashMap<>(inherited.namesBySpelling());
        aliases = declarations.aliases().stream()
                .collect(Collectors.groupingBy(alias -> alias.type().spelling()));
        bases = declarations.classes().values().stream()
                .flatMap(type -> type.bases().stream().map(base -> base.type()))
                .collect(Collectors.toSet());
        String root = javaPackage.split("\\.", -1)[0];
        boolean rootIsWanted = Stream.of(
                        declarations.classes().keySet().stream()
                                .map(type -> type.name().simple()),
                        declarations.enums().keySet().stream()
                                .map(type -> type.name().simple()),
                        declarations.aliases().stream()
                                .map(alias -> alias.name().simple()))
                .flatMap(simpleNames -> simpleNames)
                .anyMatch(root::equals);
        // A newcomer may not bring that about, since the names that are pinned might then hide one another.
        cannotQualify = rootIsWanted && pins.allowTypeNamed(root);
        refused = rootIsWanted && !cannotQualify ? root : "";
        // A made-up name depends on the names of its parts, and any name on that of its outer class.
        Map<Integer, List<Pending>> waves = new TreeMap<>();
        List<Named> types = new ArrayList<>(declarations.classes().keySet());
        Set<Named> contested = ContestedEnums.in(declarations);
        declarations.enums().values().stream()
                .filter(read -> read.scoped()
                        || pins.isOpen(read.type()).isPresent()
                        || (style.isOn()
                                && read.inScope()
                                && !read.enumerators().isEmpty())
                        || (contested.contains(read.type()) && canBeTyped(read, inherited)))
                .forEach(read -> types.add(read.type()));
        keepPinned(types, callbacks);
        for (Named type : types) {
            if (!names.containsKey(type.spelling())) {
                waves.computeIfAbsent(wave(type), wave -> new ArrayList<>()).add(pending(type));
            }
        }
        for (Callbacks.Callback callback : callbacks.all()) {
            if (names.containsKey(callback.key())) {
                continue;
            }
            CppType.Signature.Alias alias = callback.signature().alias();
            waves.computeIfAbsent(alias == null ? Integer.MAX_VALUE : wave(alias.name()), wave -> new ArrayList<>())
                    .add(
                            alias == null
                                    ? new Pending(
                                            callback.key(),
                                            Name.global(""),
                                            true,
                                            style.isOn(),
                                            parts -> callbacks.places().nameOf(callback, parts))
                                    : new Pending(
                                            callback.key(),
                                            alias.name(),
                                            false,
                                            style.isOn()
                                                    && renamed(alias.name()).isEmpty(),
                                            parts -> renamed(alias.name())
                                                    .orElse(alias.name().simple())));
        }
        waves.values().forEach(this::decide);
    }

    /** Its enumerators must be this library's to declare. */
    private boolean canBeTyped(Enumeration plain, Inherited inherited) {
        Name name = plain.type().name();
        return !name.isStandard()
                && !plain.enumerators().isEmpty()
                && (name.outer() == null
                        ? !inherited
                                .globals()
                                .contains(new Name(
                                                name.namespaces(),
                                                null,
                                                plain.enumerators().getFirst().name())
                                        .display())
                        : declarations.classes().containsKey(name.outer())
                                && of(name.outer()).isEmpty());
    }

    private void keepPinned(List<Named> types, Callbacks callbacks) {
        PinnedTypes pinned = new PinnedTypes(declarations, pins);
        types.stream()
                .filter(type -> !names.containsKey(type.spelling()))
                .forEach(type ->
                        pinned.add(type, renamed(type).or(() -> aliasOf(type).flatMap(this::renamed))));
        for (Callbacks.Callback callback : callbacks.all()) {
            pinned.add(
                    callback,
                    Optional.ofNullable(callback.signature().alias()).flatMap(alias -> renamed(alias.name())));
        }
        pinned.giveOut((key, scope, name) -> {
            boolean free = contest(scope).take(name);
            if (free) {
                give(key, scope, name);
            }
            return free;
        });
    }

    private void give(String key, String scope, String name) {
        names.put(key, ClassName.own(scope.isEmpty() ? name : scope + "." + name));
    }

    public FunctionTables tables() {
        return tables;
    }

    /** Gives out the first of these that is free, for a top-level type that Gatun makes up. */
    public String claim(List<String> wishes) {
        return Stream.concat(wishes.stream(), Stream.iterate(2, n -> n + 1).map(n -> wishes.getLast() + n))
                .filter(contest("")::take)
                .findFirst()
                .orElseThrow();
    }

    public JavaStyle style() {
        return style;
    }

    public Pins pins() {
        return pins;
    }

    public Optional<ClassName> of(Named type) {
        return Optional.ofNullable(names.get(type.spelling()));
    }

    public Optional<ClassName> of(Callbacks.Callback callback) {
        return Optional.ofNullable(names.get(callback.key()));
    }

    /** Returns the part that a type plays in a name such as {@code asMoney}. */
    public String part(CppType type) {
        return new NameParts(declarations, mapped, names, false).of(type);
    }

    private Pending pending(Named type) {
        Optional<String> renamed = renamed(type);
        Optional<Name> alias = aliasOf(type);
        boolean restyled = renamed.isEmpty()
                && alias.flatMap(this::renamed).isEmpty()
                && (alias.isPresent() ? style.isOn() : style.renames(type) && type.kind() != Named.Kind.INSTANCE);
        return new Pending(
                type.spelling(),
                renamed.isEmpty() ? alias.orElse(type.name()) : type.name(),
                type.isTemplateId(),
                restyled,
                parts -> renamed.or(() -> alias.map(name -> renamed(name).orElse(name.simple())))
                        .or(() -> Optional.ofNullable(declarations.tagNames().get(type)))
                        .orElseGet(() -> type.kind() == Named.Kind.INSTANCE
                                ? parts.instance(type)
                                : restyled
                                                && type.name().namespaces().isEmpty()
                                                && type.name().outer() == null
                                        ? style.nameInC(type)
                                        : type.name().simple()));
    }

    private Optional<String> renamed(Named type) {
        return directives.about(Directive.Kind.RENAME, type).stream()
                .map(directive -> directive.values().getFirst())
                .findFirst()
                .or(() -> renamedByTypedef(type));
    }

    /** The one alias of an instance names it already, and puts it in the alias's scope. */
    private Optional<String> renamedByTypedef(Named type) {
        return aliasOf(type).isPresent()
                ? Optional.empty()
                : aliases.getOrDefault(type.spelling(), List.of()).stream()
                        .flatMap(alias -> renamed(alias.name()).stream())
                        .findFirst();
    }

    private Optional<String> renamed(Name name) {
        return directives.about(Directive.Kind.RENAME, name).stream()
                .map(directive -> directive.values().getFirst())
                .findFirst();
    }

    private Optional<Name> aliasOf(Named type) {
        if (type.kind() != Named.Kind.INSTANCE
                || StandardTypes.is(type, "vector")
                || declarations.viewElements().containsKey(type)) {
            return Optional.empty();
        }
        List<Name> all = aliases.getOrDefault(type.spelling(), List.of()).stream()
                .map(Declarations.Alias::name)
                .toList();
        // A Java class cannot extend a member of itself, or of its own subclass.
        List<Name> eligible = all.size() == 1 && !bases.contains(type)
                ? all
                : all.stream().filter(name -> name.outer() == null).toList();
        // A library may declare its alias in an inner namespace, and again where programs use it.
        return eligible.stream().map(Name::simple).distinct().count() == 1
                ? eligible.stream()
                        .min(Comparator.comparingInt(name -> name.namespaces().size()))
                : Optional.empty();
    }

    private int wave(Name name) {
        return name.outer() == null ? 0 : wave(name.outer()) + 1;
    }

    private int wave(CppType type) {
        return switch (type) {
            case Named named ->
                aliasOf(named)
                        .map(this::wave)
                        .orElseGet(() -> Math.max(
                                wave(named.name()),
                                named.kind() == Named.Kind.INSTANCE
                                        ? named.arguments().stream()
                                                        .mapToInt(this::wave)
                                                        .max()
                                                        .orElse(0)
                                                + 1
                                        : 0));
            case CppType.Const(CppType inner) -> wave(inner);
            case CppType.Pointer(CppType target) -> wave(target);
            case CppType.Reference reference -> wave(reference.target());
            default -> 0;
        };
    }

    private void decide(List<Pending> wave) {
        Map<String, List<NameContest.Entrant>> byScope = new LinkedHashMap<>();
        for (Pending pending : wave) {
            Named outer = pending.place().outer();
            String scope = outer == null
                    ? ""
                    : of(outer).filter(ClassName::isOwn).map(ClassName::path).orElse("");
            // The member of a class that is not generated here stands alone, after its class's name.
            String before = outer != null && scope.isEmpty() ? part(outer) : "";
            String name =
                    JavaNames.type(before + pending.name().apply(new NameParts(declarations, mapped, names, false)));
            String precise =
                    JavaNames.type(before + pending.name().apply(new NameParts(declarations, mapped, names, true)));
            List<String> namespaces = scope.isEmpty() ? directives.prefixesOf(pending.place()) : List.of();
            List<String> styled = pending.restyled()
                    ? style.typeNames(
                            name, outer == null && pending.place().namespaces().isEmpty())
                    : List.of();
            if (!styled.isEmpty()) {
                name = styled.getFirst();
                precise = pending.madeUp() ? style.typeNames(precise, true).getFirst() : name;
            }
            List<String> choices = new ArrayList<>(
                    NameContest.withPrefixes(precise, namespaces, n -> JavaNames.type(JavaNames.camel(n))));
            // So one of two made-up names may stay as it is, if the other has a more precise form.
            if (!precise.equals(name)
                    || (pending.madeUp() && !name.equals(pending.place().simple()))) {
                choices.addFirst(name);
            }
            styled.stream().filter(each -> !choices.contains(each)).forEach(choices::add);
            // A plain class of the standard's, which is bound only because something mentions it, takes no name away.
            int depth = pending.place().isStandard() && !pending.madeUp() ? Integer.MAX_VALUE : namespaces.size();
            byScope.computeIfAbsent(scope, key -> new ArrayList<>())
                    .add(new NameContest.Entrant(pending.key(), choices, depth));
        }
        byScope.forEach(
                (scope, entrants) -> contest(scope).decide(entrants).forEach((key, name) -> give(key, scope, name)));
    }

    private NameContest contest(String scope) {
        List<String> enclosing = List.of(scope.split("\\.", -1));
        Predicate<String> reserved = scope.isEmpty() ? JavaNames.JAVA_LANG::contains : enclosing::contains;
        return scopes.computeIfAbsent(
                scope,
                key -> new NameContest(
                        reserved.or(refused::equals).or(name -> cannotQualify && isAtTheOtherLevel(name, scope)),
                        true));
    }

    private boolean isAtTheOtherLevel(String name, String scope) {
        return scope.isEmpty()
                ? ClassName.NESTED_IN_POINTER.contains(name)
                        || names.values().stream()
                                .anyMatch(taken -> taken.path().endsWith("." + name))
                : names.containsValue(ClassName.own(name));
    }
}
