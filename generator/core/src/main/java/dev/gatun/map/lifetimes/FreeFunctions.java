package dev.gatun.map.lifetimes;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.map.types.Types;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the functions that free each C type, and those that count its references, from their names or from a directive. */
public final class FreeFunctions {
    private final Types types;
    private final Set<Named> handles = new HashSet<>();
    private final Set<Function> freeing = new HashSet<>();
    private final Set<Function> closing = new HashSet<>();
    private final Set<Function> retaining = new HashSet<>();

    public FreeFunctions(Types types) {
        this.types = types;
        Map<Named, List<Intent>> creators = new HashMap<>();
        Map<Named, List<Function>> takers = new HashMap<>();
        for (Function function : types.declarations().globals().functions()) {
            created(function)
                    .forEach(type -> creators.computeIfAbsent(type, _ -> new ArrayList<>())
                            .add(Intent.of(function)));
            taken(function)
                    .ifPresent(type ->
                            takers.computeIfAbsent(type, _ -> new ArrayList<>()).add(function));
        }
        takers.forEach((type, functions) -> {
            List<Directive> said = directivesAbout(type);
            List<Intent> made = creators.getOrDefault(type, List.of());
            if (!said.isEmpty()) {
                addSaid(type, said.getFirst().values(), functions);
            } else if (isOfC(type) && !made.isEmpty()) {
                addGuessed(type, made, functions);
            }
            if (handles.contains(type)) {
                functions.stream()
                        .filter(each -> Intent.of(each).retains() && isAbout(Intent.of(each), type, made))
                        .forEach(retaining::add);
            }
        });
    }

    boolean isHandle(Named type) {
        return handles.contains(type);
    }

    boolean frees(Function function) {
        return freeing.contains(function);
    }

    boolean closes(Function function) {
        return closing.contains(function);
    }

    boolean retains(Function function) {
        return retaining.contains(function);
    }

    /** Returns the classes of which a function makes new objects, as a result or through its out-parameters. */
    List<Named> created(Function function) {
        if (function.kind() != Function.Kind.FREE && function.kind() != Function.Kind.STATIC) {
            return List.of();
        }
        Intent intent = Intent.of(function);
        boolean returnsNew = intent.creates()
                || readsFromOutside(function)
                || finishes(function)
                || types.directives().say(Directive.Kind.OWNED_RESULT, function);
        boolean fillsNew = !intent.reads() && intent.freeing() < 0;
        return Stream.concat(
                        returnsNew ? pointee(function.result()).stream() : Stream.empty(),
                        function.parameterTypes().stream()
                                .filter(_ -> fillsNew)
                                .flatMap(type -> filledIn(type).stream())
                                .flatMap(pointer -> pointee(pointer).stream()))
                .toList();
    }

    /** As {@code parser_finish(parser)} does, which hands over the tree that it has built. */
    private boolean finishes(Function function) {
        Intent intent = Intent.of(function);
        return Set.of("finish", "finalize").contains(intent.verb())
                && intent.after().isEmpty()
                && function.parameterTypes().stream()
                        .noneMatch(type -> pointee(type).equals(pointee(function.result())));
    }

    /** As {@code image_read(path)} does, which has no object that it could lend a part of. */
    private boolean readsFromOutside(Function function) {
        return Intent.wordsOf(function.name().simple()).contains("read")
                && !function.parameters().isEmpty()
                && function.parameterTypes().getFirst() instanceof CppType.Pointer(CppType.Const(Builtin data))
                && data != Builtin.VOID
                && !Intent.of(function).reads()
                && function.parameterTypes().stream()
                        .allMatch(type -> pointee(type).isEmpty());
    }

    /** Returns the pointer that a {@code T**} or a {@code T*&} can set. */
    static Optional<CppType> filledIn(CppType type) {
        CppType target = type instanceof CppType.Reference reference
                ? reference.target()
                : type.unqualified() instanceof CppType.Pointer(CppType inner) ? inner : Builtin.VOID;
        return target instanceof CppType.Pointer ? Optional.of(target) : Optional.empty();
    }

    private Optional<Named> pointee(CppType type) {
        return type.unqualified() instanceof CppType.Pointer(Named target)
                ? types.asClass(target).filter(types.declarations().classes()::containsKey)
                : Optional.empty();
    }

    /** Returns the class of a function that takes only a pointer to one, or the address of such a pointer. */
    private Optional<Named> taken(Function function) {
        if (function.parameters().size() != 1 || function.is(Function.Trait.VARIADIC)) {
            return Optional.empty();
        }
        CppType only = function.parameterTypes().getFirst().unqualified();
        return only instanceof CppType.Pointer(CppType target)
                ? pointee(target instanceof CppType.Pointer ? target : new CppType.Pointer(target.unqualified()))
                : Optional.empty();
    }

    private boolean isOfC(Named type) {
        return types.isOpaque(type) || types.classes().get(type).is(CppClass.Trait.TRIVIALLY_DESTRUCTIBLE);
    }

    private List<Directive> directivesAbout(Named type) {
        return namesOf(type)
                .flatMap(name -> types.directives().about(Directive.Kind.FREED_BY, name).stream())
                .toList();
    }

    /** Returns the tag of a type, and the typedefs of it or of a pointer to it. */
    private Stream<Name> namesOf(Named type) {
        return Stream.concat(
                Stream.of(type.name()),
                types.declarations().aliases().stream()
                        .filter(alias ->
                                alias.type().equals(type) || alias.type().equals(new CppType.Pointer(type)))
                        .map(Declarations.Alias::name));
    }

    private void addSaid(Named type, List<String> names, List<Function> functions) {
        for (String name : names) {
            Function function = functions.stream()
                    .filter(each -> each.name().simple().equals(name))
                    .findFirst()
                    .orElseThrow(
                            () -> new InputException(
                                    name + " cannot free a " + type.display()
                                            + ": there is no function of that name which takes only a pointer to one, or the address of such a pointer"));
            freeing.add(function);
            if (handles.add(type)) {
                closing.add(function);
            }
        }
    }

    /** Of {@code destroy} and {@code finish} only the first frees, unless the other is what undoes a creator, as {@code close_input} does. */
    private void addGuessed(Named type, List<Intent> creators, List<Function> functions) {
        List<Function> candidates = functions.stream()
                .filter(each -> each.result() == Builtin.VOID || isStatus(each.result()))
                .filter(each -> Intent.of(each).freeing() >= 0 && isAbout(Intent.of(each), type, creators))
                .toList();
        if (candidates.isEmpty()) {
            return;
        }
        handles.add(type);
        for (Intent creator : creators) {
            closing.add(Collections.max(
                    candidates, Comparator.<Function, Intent>comparing(Intent::of, creator.byFitAsItsEnd())));
        }
        Set<Integer> ranks = candidates.stream()
                .filter(closing::contains)
                .map(each -> Intent.of(each).freeing())
                .collect(Collectors.toSet());
        candidates.stream()
                .filter(each -> ranks.contains(Intent.of(each).freeing()))
                .forEach(freeing::add);
    }

    private static boolean isStatus(CppType result) {
        return result instanceof Builtin number
                ? number.isInteger()
                : result instanceof Named named && named.kind() == Named.Kind.ENUM;
    }

    /** Returns whether a name is about the whole object, and not about a part as in {@code close_path}. */
    private boolean isAbout(Intent intent, Named type, List<Intent> creators) {
        String names = namesOf(type)
                .map(Name::simple)
                .collect(Collectors.joining(" "))
                .toLowerCase(Locale.ROOT)
                .replace("_", "");
        // A library's prefix need not be in the names of its types.
        Set<String> prefixes = creators.stream()
                .flatMap(each -> each.before().stream().limit(1))
                .collect(Collectors.toSet());
        return intent.stem().stream().allMatch(word -> names.contains(word) || prefixes.contains(word))
                || creators.stream().anyMatch(creator -> creator.stem().equals(intent.stem()));
    }
}
