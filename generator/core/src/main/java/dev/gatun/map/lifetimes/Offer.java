package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.types.Types;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The addresses that C++ can get from one argument, or from the receiver.
 *
 * @param own the {@linkplain Layout#keyOf keys} of what lies in the argument's own memory, and so dies with it
 * @param pointers the places in it, whose addresses C++ can copy
 */
record Offer(Set<String> own, boolean constant, Set<Layout.Place> pointers) {
    private static final Offer NOTHING = new Offer(Set.of(), true, Set.of());

    /** Returns what an argument of this type offers. A {@code std::string} offers its characters only if {@code chars}. */
    static Offer of(CppType type, Types types, boolean chars) {
        CppType bare = type.bare();
        boolean byAddress = type instanceof CppType.Reference reference && !reference.rvalue();
        if (bare instanceof CppType.Pointer(CppType target)) {
            return target instanceof CppType.Signature ? NOTHING : at(target, types, chars);
        }
        if (StandardTypes.isStringView(bare)) {
            return new Offer(Set.of(Layout.BYTES), true, Set.of());
        }
        if (StandardTypes.is(bare, "optional") || StandardTypes.is(bare, "initializer_list")) {
            return of(((Named) bare).arguments().getFirst(), types, chars);
        }
        if (StandardTypes.is(bare, "reference_wrapper")) {
            return at(((Named) bare).arguments().getFirst(), types, chars);
        }
        if (StandardTypes.is(bare, "unique_ptr") && !byAddress) {
            Set<Layout.Place> ofObject = types.asClass(
                            ((Named) bare).arguments().getFirst())
                    .map(object -> placesBehindPointer(object, types))
                    .orElse(Set.of());
            return new Offer(Set.of(), true, ofObject);
        }
        if (byAddress
                && (types.asClass(bare).isPresent()
                        || StandardTypes.isString(bare)
                        || ((CppType.Reference) type).isMutable())) {
            return at(((CppType.Reference) type).target(), types, chars);
        }
        return types.asClass(bare)
                .map(copied -> new Offer(Set.of(), true, types.layout(copied).places()))
                .orElse(NOTHING);
    }

    /** Returns what the address of a value of this type offers. */
    static Offer at(CppType target, Types types, boolean chars) {
        boolean constant = target instanceof CppType.Const;
        Set<String> own = new HashSet<>(Set.of(Layout.keyOf(target)));
        if (chars && StandardTypes.isString(target.unqualified())) {
            own.add(Layout.BYTES);
        }
        Optional<Layout> layout = types.asClass(target).map(types::layout);
        layout.ifPresent(known -> own.addAll(known.owned()));
        return new Offer(own, constant, layout.map(Layout::places).orElse(Set.of()));
    }

    /** Returns the places of an object that is known only by a pointer, and so may be of any subclass. */
    static Set<Layout.Place> placesBehindPointer(Named type, Types types) {
        CppClass read = types.declarations().classes().get(type);
        boolean open = read != null && read.is(CppClass.Trait.POLYMORPHIC) && !read.is(CppClass.Trait.FINAL);
        return Stream.concat(
                        types.layout(type).places().stream(), open ? Layout.HIDDEN.places().stream() : Stream.empty())
                .collect(Collectors.toSet());
    }

    /** Returns whether a copy of the argument may point to something that Java keeps for it. */
    boolean carriesPointers() {
        return pointers.stream().anyMatch(place -> !place.shared() || place.isUntyped());
    }

    /** Returns whether a place has the type of something in the argument's own memory. */
    boolean fits(Layout.Place place) {
        boolean raw = own.contains(Layout.VOID) && !Layout.isOfClass(place.target());
        // A class may well point to what it was given as const, through a member that is a pointer itself.
        return !place.target().equals(Layout.ANYTHING)
                && (own.contains(place.target()) || raw)
                && (place.constant() || !constant || Layout.isOfClass(place.target()));
    }

    /** Returns whether a place has the type of a pointer in the argument. Shared state looks after itself. */
    boolean hasPointerFor(Layout.Place place) {
        return !place.shared()
                && pointers.stream()
                        .anyMatch(own -> !own.shared() && own.target().equals(place.target()));
    }
}
