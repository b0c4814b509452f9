package dev.gatun.map.types;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppClass.Trait;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Dependency;
import dev.gatun.map.names.TypeNames;
import dev.gatun.model.ClassType;
import dev.gatun.request.Directive;
import dev.gatun.thunk.Thunk;
import dev.gatun.thunk.TypeThunks;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What can be done with each class, and how the classes are related. */
public final class Classes {
    private final Declarations declarations;
    private final TypeNames names;
    private final TypeRegistry registry;
    private final Directives directives;
    private final Map<TrialCompiler.Snippet, String> errors;
    private final List<Named> withNamesOfIterable;

    public Classes(
            Declarations declarations,
            TypeNames names,
            TypeRegistry registry,
            Directives directives,
            TrialCompiler compiler) {
        this.declarations = declarations;
        this.names = names;
        this.registry = registry;
        this.directives = directives;
        List<TrialCompiler.Snippet> trials = new ArrayList<>();
        for (CppClass type : declarations.classes().values()) {
            if (type.is(Trait.COMPLETE)) {
                trials.add(destroy(type.type()));
                trials.add(copy(type.type()));
            }
        }
        errors = compiler.errors(trials);
        withNamesOfIterable = declarations.classes().keySet().stream()
                .filter(type -> Stream.concat(
                                declarations.membersOf(type).functions().stream()
                                        .map(Function::name),
                                declarations.membersOf(type).variables().stream()
                                        .map(Variable::name))
                        .map(Name::simple)
                        .anyMatch(Set.of("iterator", "spliterator", "forEach")::contains))
                .toList();
    }

    public static TrialCompiler.Snippet snippet(Thunk thunk) {
        return new TrialCompiler.Snippet(thunk.body(), thunk.needs());
    }

    private TrialCompiler.Snippet destroy(Named type) {
        return snippet(TypeThunks.destroy(type, forbidsNew(type)));
    }

    private static TrialCompiler.Snippet copy(Named type) {
        return snippet(TypeThunks.copyTrial(type));
    }

    public CppClass get(Named type) {
        return Objects.requireNonNull(declarations.classes().get(type));
    }

    public ClassName javaName(Named type) {
        return names.of(type).orElseThrow();
    }

    /** Returns the compiler's reason why Java cannot free one. */
    public Optional<String> whyIndestructible(Named type) {
        return get(type).is(Trait.COMPLETE)
                ? Optional.ofNullable(errors.get(destroy(type)))
                : Optional.of("it is incomplete");
    }

    boolean forbidsNew(Named type) {
        return get(type).is(Trait.FORBIDS_NEW);
    }

    public boolean isCopyable(Named type) {
        return get(type).is(Trait.COMPLETE) && !errors.containsKey(copy(type));
    }

    /** Returns how one that a function returns by value depends on the call's arguments. */
    public Dependency dependency(Named type) {
        CppClass read = get(type);
        // With no destructor it cannot own what it points to.
        if (!read.is(Trait.HOLDS_POINTERS) || !read.is(Trait.TRIVIALLY_DESTRUCTIBLE)) {
            return Dependency.NONE;
        }
        return declarations.viewElements().containsKey(type) ? Dependency.VIEW : Dependency.REFERS;
    }

    /** Returns the public bases that have Java classes. */
    public List<CppClass.Base> bases(Named type) {
        return get(type).bases().stream()
                .filter(base -> declarations.classes().containsKey(base.type()))
                .toList();
    }

    public Optional<Named> superclass(Named type) {
        return bases(type).stream().findFirst().map(CppClass.Base::type);
    }

    /** Returns the class and its Java superclasses. */
    public Stream<Named> lineage(Named type) {
        return Stream.concat(Stream.of(type), superclass(type).stream().flatMap(this::lineage));
    }

    /** Returns every base, direct or not, each before its own. */
    public List<Named> ancestors(Named type) {
        return bases(type).stream()
                .flatMap(base -> Stream.concat(Stream.of(base.type()), ancestors(base.type()).stream()))
                .distinct()
                .toList();
    }

    /** Returns the bases whose members the Java superclass does not bring. */
    public List<Named> furtherBases(Named type) {
        List<Named> further = new ArrayList<>(ancestors(type));
        superclass(type).ifPresent(first -> {
            further.remove(first);
            further.removeAll(ancestors(first));
        });
        return further;
    }

    public boolean isOverridable(Named type) {
        CppClass read = get(type);
        return (read.is(Trait.ABSTRACT) || directives.say(Directive.Kind.VIRTUALIZE, type))
                && read.is(Trait.IN_SCOPE)
                && !read.is(Trait.FINAL)
                && !directives.say(Directive.Kind.PURIFY, type);
    }

    public boolean isTrivial(Named type) {
        return get(type).is(Trait.TRIVIALLY_COPYABLE) && get(type).is(Trait.TRIVIALLY_DESTRUCTIBLE) && isCopyable(type);
    }

    /** Returns whether a class has a destructor that does something, and no other member but constructors and assignments. */
    public boolean onlyBeginsAndEnds(Named type) {
        CppClass read = get(type);
        Declarations.Members members = declarations.membersOf(type);
        return read.is(Trait.IN_SCOPE)
                && read.is(Trait.COMPLETE)
                && !read.is(Trait.TRIVIALLY_DESTRUCTIBLE)
                && !read.is(Trait.POLYMORPHIC)
                && read.bases().isEmpty()
                && !type.name().isStandard()
                && members.variables().isEmpty()
                && members.functions().stream()
                        .filter(Function::isPublic)
                        .allMatch(each -> each.kind() == Function.Kind.CONSTRUCTOR
                                || each.operatorSymbol().equals("="));
    }

    public ClassType declare(
            Named type, ClassType.Iteration iteration, boolean hasPeer, boolean filledIn, boolean guard) {
        CppClass read = get(type);
        List<Named> family =
                Stream.concat(Stream.of(type), ancestors(type).stream()).toList();
        Optional<CppClass.Base> base = bases(type).stream().findFirst();
        Set<ClassType.Trait> traits = EnumSet.noneOf(ClassType.Trait.class);
        Map.of(
                        ClassType.Trait.OPAQUE,
                        !read.is(Trait.COMPLETE),
                        ClassType.Trait.INDESTRUCTIBLE,
                        whyIndestructible(type).isPresent(),
                        ClassType.Trait.TRIVIAL,
                        isTrivial(type),
                        ClassType.Trait.REFERS,
                        dependency(type) != Dependency.NONE,
                        ClassType.Trait.RESIZABLE,
                        family.stream().anyMatch(this::isResizable),
                        ClassType.Trait.THREAD_BOUND,
                        family.stream().anyMatch(c -> directives.say(Directive.Kind.THREAD_BOUND, c)),
                        ClassType.Trait.VIRTUAL_BASE,
                        base.filter(CppClass.Base::virtual).isPresent(),
                        ClassType.Trait.SHARES_FROM_THIS,
                        ancestors(type).stream()
                                .anyMatch(c -> c.name().generic().equals("std::enable_shared_from_this")),
                        ClassType.Trait.GLOBAL_NEW,
                        forbidsNew(type),
                        ClassType.Trait.OVERRIDABLE,
                        hasPeer)
                .forEach((trait, holds) -> {
                    if (holds) {
                        traits.add(trait);
                    }
                });
        registry.ofClass(type).ifPresent(mapping -> traits.addAll(mapping.traits()));
        if (guard) {
            traits.add(ClassType.Trait.GUARD);
        }
        if (filledIn) {
            traits.add(ClassType.Trait.FILLED_IN);
        }
        return new ClassType(
                javaName(type).path(),
                type.display(),
                type,
                base.map(first -> new ClassType.Base(javaName(first.type()), first.type()))
                        .orElse(null),
                traits,
                iteration,
                read.origin().deprecated());
    }

    /** Returns how Java could iterate over one, if the methods for that are bound. */
    public ClassType.Iteration iteration(Named type) {
        ClassType.Iteration own =
                registry.ofClass(type).map(mapping -> mapping.iteration(type)).orElse(ClassType.Iteration.NONE);
        CppType element = declarations.ranges().get(type);
        if (own != ClassType.Iteration.NONE || element == null || !mayBeIterable(type)) {
            return own;
        }
        return StandardTypes.is(element.bare(), "pair")
                ? ClassType.Iteration.RANGE_OF_PAIRS
                : ClassType.Iteration.RANGE;
    }

    /** Java allows one {@code Iterable} in a chain of classes, whose methods no other may have the names of. */
    private boolean mayBeIterable(Named type) {
        return ancestors(type).stream()
                        .filter(each -> !furtherBases(type).contains(each))
                        .allMatch(each -> iteration(each) == ClassType.Iteration.NONE)
                && withNamesOfIterable.stream()
                        .noneMatch(each -> each.equals(type)
                                || ancestors(each).contains(type)
                                || ancestors(type).contains(each));
    }

    private boolean isResizable(Named type) {
        return registry.ofClass(type).filter(ClassMapping::isResizable).isPresent();
    }
}
