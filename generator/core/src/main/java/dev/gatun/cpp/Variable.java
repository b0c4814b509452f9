package dev.gatun.cpp;

import org.jspecify.annotations.Nullable;

/**
 * A field, a variable or a macro that has a value.
 *
 * @param name for a field inside a member of unnamed type, the path to it, such as {@code inner.x}
 * @param value a {@code Long}, {@code Double} or {@code String}, if the compiler knows it
 */
public record Variable(
        Name name, Kind kind, CppType type, @Nullable Object value, Origin origin) {
    public enum Kind {
        /** A field that lies at a fixed offset in its class. */
        FIELD,
        /** A bit-field, a volatile field, or one that a using-declaration brings from a base. */
        UNPLACED_FIELD,
        /** A field that has the name of a macro, which C libraries define to reach it from outside a union. */
        MASKED_FIELD,
        STATIC,
        MACRO,
        /** A macro that is an initialiser in braces, of a type that a preset gives. */
        BRACED_MACRO
    }

    public boolean isMacro() {
        return kind == Kind.MACRO || kind == Kind.BRACED_MACRO;
    }

    public boolean isField() {
        return kind == Kind.FIELD || kind == Kind.UNPLACED_FIELD || kind == Kind.MASKED_FIELD;
    }

    public Variable withValue(Object known) {
        return new Variable(name, kind, type, known, origin);
    }
}
