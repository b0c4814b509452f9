package dev.gatun.cpp;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the fields of a class, private ones too, say about the memory that an object owns and may point to. Types are known
 * by their {@linkplain #keyOf keys}.
 *
 * @param places where it can hold an address
 * @param owned the types of what dies with it: itself, its bases, its members and their elements
 * @param handle whether it is nothing but counted pointers, so that a copy is cheap and means the same
 * @param deleted the types that its destructor can be seen to delete, and {@link #ANYTHING} if the destructor is hidden
 */
public record Layout(Set<Place> places, Set<String> owned, boolean handle, Set<String> deleted) {
    /** The target of a place whose type is not known: a pimpl, an abstract part, or a {@code std::function}. */
    public static final String ANYTHING = "?";

    public static final String VOID = "void";
    public static final String BYTES = "8 bits";
    public static final String POINTERS = "*";

    private static final Set<String> NUMBERS =
            Stream.of(Builtin.values()).map(Layout::keyOf).collect(Collectors.toSet());

    /** That of an incomplete class. */
    public static final Layout HIDDEN = new Layout(Set.of(new Place(ANYTHING, true, false)), Set.of(ANYTHING), false);

    /**
     * A pointer, a reference or a view, at any depth.
     *
     * @param shared whether it lies behind a counted pointer, in state that other objects have too
     * @param many whether it lies in a container or an array, so that one more address need not replace another
     */
    public record Place(String target, boolean constant, boolean shared, boolean many) {
        public Place(String target, boolean constant, boolean shared) {
            this(target, constant, shared, false);
        }

        /** Returns whether it could hold any address at all. */
        public boolean isUntyped() {
            return target.equals(ANYTHING) || target.equals(VOID);
        }
    }

    /**
     * Returns a name for a type that is coarse on purpose, since a wrong match only keeps an object longer. All instances
     * of a template have one key, and so have all integers of one size.
     */
    public static String keyOf(CppType type) {
        return switch (type.unqualified()) {
            case Named named -> named.name().generic();
            case CppType.Array array -> keyOf(array.element());
            case CppType.Pointer _ -> POINTERS;
            case Builtin builtin ->
                switch (builtin) {
                    case VOID -> VOID;
                    case BOOL, CHAR, SIGNED_CHAR, UNSIGNED_CHAR, STD_BYTE -> BYTES;
                    case SHORT, UNSIGNED_SHORT, CHAR16, HALF -> "16 bits";
                    case INT, UNSIGNED_INT, CHAR32, WCHAR -> "32 bits";
                    case FLOAT, DOUBLE, LONG_DOUBLE -> builtin.spelling();
                    default -> "64 bits";
                };
            default -> ANYTHING;
        };
    }

    public Layout(Set<Place> places, Set<String> owned, boolean handle) {
        this(places, owned, handle, Set.of());
    }

    /** Returns whether it may hold addresses that its fields do not show. */
    public boolean isHidden() {
        return places.stream().anyMatch(Place::isUntyped);
    }

    /** Returns whether a key is that of a class, and not of raw memory. */
    public static boolean isOfClass(String key) {
        return !key.equals(ANYTHING) && !key.equals(POINTERS) && !NUMBERS.contains(key);
    }
}
