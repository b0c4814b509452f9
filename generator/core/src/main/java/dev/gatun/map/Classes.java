package dev.gatun.map;

import dev.gatun.cpp.Compiler;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppClass.Trait;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Standard;
import dev.gatun.crossing.Bond;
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
final class Classes {
    private final Declarations declarations;
    private final TypeNames names;
    private final Directives directives;
    private final Map<Compiler.Snippet, String> errors;

    Classes(Declarations declarations, TypeNames names, Directives directives, Compiler compiler) {
        this.declarations = declarations;
        this.names = names;
        this.directives = directives;
        List<Compiler.Snippet> trials = new ArrayList<>();
        for (CppClass type : declarations.classes().values()) {
            if (type.is(Trait.COMPLETE)) {
                trials.add(destroy(type.type()));
                trials.add(copy(type.type()));
            }
        }
        errors = compiler.errors(trials);
    }

    static Compiler.Snippet snippet(Thunk thunk) {
        return new Compiler.Snippet(thunk.body(), thunk.needs());
    }

    private Compiler.Snippet destroy(Named type) {
        return snippet(TypeThunks.destroy(type.spelling(), forbidsNew(type)));
    }

    private static Compiler.Snippet copy(Named type) {
        return snippet(TypeThunks.copyTrial(type.spelling()));
    }

    CppClass get(Named type) {
        return Objects.requireNonNull(declarations.classes().get(type));
    }

    String javaName(Named type) {
        return names.of(type).orElseThrow();
    }

    /** Returns the compiler's reason why Java cannot free one. */
    Optional<String> whyIndestructible(Named type) {
        return get(type).is(Trait.COMPLETE)
                ? Optional.ofNullable(errors.get(destroy(type)))
                : Optional.of("it is incomplete");
    }

    boolean forbidsNew(Named type) {
        return get(type).is(Trait.FORBIDS_NEW);
    }

    boolean isCopyable(Named type) {
        return get(type).is(Trait.COMPLETE) && !errors.containsKey(copy(type));
    }

    /** Returns how one that a function returns by value depends on the call's arguments. */
    Bond bond(Named type) {
        CppClass read = get(type);
        // With no destructor it cannot own what it points to.
        if (!read.is(Trait.HOLDS_POINTERS) || !read.is(Trait.TRIVIALLY_DESTRUCTIBLE)) {
            return Bond.NONE;
        }
        return declarations.viewElements().containsKey(type) ? Bond.VIEW : Bond.REFERS;
    }

    /** Returns the public bases that have Java classes. */
    List<CppClass.Base> bases(Named type) {
        return get(type).bases().stream()
                .filter(base -> declarations.classes().containsKey(base.type()))
                .toList();
    }

    Optional<Named> superclass(Named type) {
        return bases(type).stream().findFirst().map(CppClass.Base::type);
    }

    /** Returns every base, direct or not, each before its own. */
    List<Named> ancestors(Named type) {
        return bases(type).stream()
                .flatMap(base -> Stream.concat(Stream.of(base.type()), ancestors(base.type()).stream()))
                .distinct()
                .toList();
    }

    /** Returns the bases whose members the Java superclass does not bring. */
    List<Named> furtherBases(Named type) {
        List<Named> further = new ArrayList<>(ancestors(type));
        superclass(type).ifPresent(first -> {
            further.remove(first);
            further.removeAll(ancestors(first));
        });
        return further;
    }

    boolean isOverridable(Named type) {
        CppClass read = get(type);
        return (read.is(Trait.ABSTRACT) || directives.say(Directive.Kind.VIRTUALIZE, type))
                && read.is(Trait.IN_SCOPE)
                && !read.is(Trait.FINAL)
                && !directives.say(Directive.Kind.PURIFY, type);
    }

    boolean isTrivial(Named type) {
        return get(type).is(Trait.TRIVIALLY_COPYABLE) && get(type).is(Trait.TRIVIALLY_DESTRUCTIBLE) && isCopyable(type);
    }

    ClassType declare(Named type, ClassType.Iteration iteration, boolean hasPeer) {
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
                        bond(type) != Bond.NONE,
                        ClassType.Trait.RESIZABLE,
                        family.stream().anyMatch(Classes::isResizable),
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
        return new ClassType(
                javaName(type),
                type.display(),
                type.spelling(),
                base.map(first -> new ClassType.Base(
                                javaName(first.type()), first.type().spelling()))
                        .orElse(null),
                traits,
                iteration,
                read.origin().deprecated());
    }

    private static boolean isResizable(Named type) {
        return type.standard().isContainer()
                && !Set.of(Standard.ARRAY, Standard.SPAN, Standard.PAIR, Standard.TUPLE)
                        .contains(type.standard());
    }
}
