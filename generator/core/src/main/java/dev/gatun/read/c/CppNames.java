package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Gives the C++ name of each C name, and notes what must be declared for that name to mean something. */
final class CppNames {
    /** Those of C++ that C17 leaves free. */
    private static final Set<String> KEYWORDS = Set.of("""
            alignas alignof and and_eq bitand bitor bool catch char16_t char32_t char8_t class co_await co_return co_yield
            compl concept const_cast consteval constexpr constinit decltype delete dynamic_cast explicit export false friend
            mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public reinterpret_cast
            requires static_assert static_cast template this thread_local throw true try typeid typename using virtual
            wchar_t xor xor_eq""".split("\\s+", -1));

    private static final Set<String> NAMESPACES = Set.of("std", "gatun");

    private final CHeaders headers;
    private final Prelude prelude;
    private final Map<DeclarationGroup, Remedy> remedies;
    private final Set<DeclarationGroup> wanted = new HashSet<>();
    private final Deque<DeclarationGroup> pending = new ArrayDeque<>();
    private final Map<String, Cursor> tags = new LinkedHashMap<>();
    private final Set<String> maskingMacros = new TreeSet<>();
    private final Set<String> clashes = new TreeSet<>();

    CppNames(CHeaders headers, Prelude prelude, Map<DeclarationGroup, Remedy> remedies) {
        this.headers = headers;
        this.prelude = prelude;
        this.remedies = remedies;
    }

    static boolean isKeyword(String name) {
        return KEYWORDS.contains(name);
    }

    /** Returns the name of a field, a parameter or a macro. */
    static String local(String name) {
        return isKeyword(name) ? "_" + name : name;
    }

    /** Likewise, for one that is being declared. */
    String declareLocal(String name) {
        return unmasked(local(name));
    }

    /** Returns the name of a typedef, a function, a variable or an enumerator. */
    String ordinary(Cursor declaration) {
        String name = declaration.name();
        return isProvided(declaration) || !mustChange(declaration) ? name : free("_" + name);
    }

    /** C has a name space for tags. In C++ a tag can share its name only with a function, a variable or its own typedef. */
    String tag(Cursor mention) {
        Cursor type = headers.definitionOf(mention.name()).orElse(mention);
        String name = type.name();
        if (isProvided(type)) {
            return name;
        }
        boolean taken = headers.named(name).stream()
                .anyMatch(other -> other.kind() == CursorKind.ENUMERATOR
                        || (other.kind() == CursorKind.TYPEDEF
                                && !other.type()
                                        .canonical()
                                        .spelling()
                                        .equals(DeclarationGroup.keyword(type) + " " + name)));
        if (taken) {
            return free(DeclarationGroup.keyword(type) + "_" + name);
        }
        return mustChange(type) ? free("_" + name) : name;
    }

    /** Returns the name of a global that is being declared. */
    String declare(Cursor declaration) {
        String name = declaration.kind().isTag() ? tag(declaration) : ordinary(declaration);
        if (name.equals(declaration.name()) && prelude.clashesWith(declaration)) {
            clashes.add(name);
        }
        return unmasked(name);
    }

    private boolean mustChange(Cursor declaration) {
        String name = declaration.name();
        return isKeyword(name)
                || NAMESPACES.contains(name)
                || (prelude.hasName(name) && remedyFor(declaration).reaches(Remedy.Step.PLAINER));
    }

    private String free(String name) {
        return headers.named(name).isEmpty() && headers.tagged(name).isEmpty() ? name : free(name + "_");
    }

    private String unmasked(String name) {
        if (prelude.hasMacro(name)) {
            maskingMacros.add(name);
        }
        return name;
    }

    /** Returns whether C++ has a declaration without its being printed. */
    boolean isProvided(Cursor declaration) {
        boolean bound = headers.isBound(declaration);
        if (declaration.kind() == CursorKind.TYPEDEF
                && (declaration.location().file().isEmpty()
                        || (!bound && declaration.name().matches("wchar_t|char(16|32)_t")))) {
            return true;
        }
        return prelude.provides(declaration, bound);
    }

    Remedy remedyFor(Cursor cursor) {
        Cursor declaration = cursor.kind() == CursorKind.FUNCTION || cursor.kind() == CursorKind.VARIABLE
                ? chosen(cursor.name())
                : cursor;
        return headers.ownerOf(declaration).map(remedies::get).orElse(Remedy.NONE);
    }

    /** Returns the one that is printed of the declarations of a name. */
    Cursor chosen(String name) {
        List<Cursor> all = headers.named(name);
        List<Cursor> bound = all.stream().filter(headers::isBound).toList();
        return bound.stream()
                .filter(each -> bound.size() > 1 && !each.comment().isEmpty())
                .findFirst()
                .orElse((bound.isEmpty() ? all : bound).getFirst());
    }

    /** Has a declaration printed, unless C++ has it. */
    void want(Cursor declaration) {
        if (isProvided(declaration)) {
            return;
        }
        if (declaration.kind().isTag() && DeclarationGroup.hasTag(declaration)) {
            tags.putIfAbsent(declaration.name(), declaration);
        }
        headers.ownerOf(declaration).filter(wanted::add).ifPresent(pending::add);
    }

    Optional<DeclarationGroup> nextWanted() {
        return Optional.ofNullable(pending.poll());
    }

    /** Returns the tags that are used. */
    List<Cursor> tags() {
        return List.copyOf(tags.values());
    }

    /** Returns the macros of the C library that have the name of something printed. */
    Set<String> maskingMacros() {
        return maskingMacros;
    }

    /** Returns the globals that the C library must leave to the headers. */
    List<String> clashes() {
        return List.copyOf(clashes);
    }
}
