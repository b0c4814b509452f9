package dev.gatun.cpp;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A field, a variable or a macro that has a value.
 *
 * @param name for a field inside a member of unnamed type, the path to it, such as {@code inner.x}
 * @param value a {@code Long}, {@code Double} or {@code String}, if the compiler knows it
 * @param parameters those of the function that it points to, if it does
 */
public record Variable(
        Name name,
        Kind kind,
        CppType type,
        @Nullable Object value,
        Origin origin,
        List<Function.Parameter> parameters) {
    public Variable(Name name, Kind kind, CppType type, @Nullable Object value, Origin origin) {
        this(name, kind, type, value, origin, List.of());
    }

    public enum Kind {
        /** A field that lies at a fixed offset in its class. */
        FIELD,
        /** A bit-field, a volatile field, or one that a using-declaration brings from a base. */
        UNPLACED_FIELD,
        /** A field that has the name of a macro, which C libraries define to reach it from outside a union. */
        MASKED_FIELD,
        STATIC,
        /** Its name has the namespace that its text needs, if it needs one. */
        MACRO,
        /** A macro that is an initialiser in braces, of a type that a preset gives. */
        BRACED_MACRO,
        /** One of the arguments that a macro stands for. Its name is the macro's, an underscore and its index. */
        MACRO_PART
    }

    public boolean isMacro() {
        return kind == Kind.MACRO || kind == Kind.BRACED_MACRO || kind == Kind.MACRO_PART;
    }

    public boolean isField() {
        return kind == Kind.FIELD || kind == Kind.UNPLACED_FIELD || kind == Kind.MASKED_FIELD;
    }

    public Variable withValue(Object known) {
        return new Variable(name, kind, type, known, origin, parameters);
    }

    /** Returns the type of the function that it points to. */
    public Optional<CppType.Signature> function() {
        return type.unqualified() instanceof CppType.Pointer(CppType.Signature function)
                ? Optional.of(function)
                : Optional.empty();
    }

    /** Returns the macro that it is a part of. */
    public String wholeMacro() {
        return name.simple().substring(0, name.simple().lastIndexOf('_'));
    }

    public int partIndex() {
        return Integer.parseInt(name.simple().substring(wholeMacro().length() + 1));
    }
}
