package dev.gatun.cpp;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A qualified name.
 *
 * @param namespaces from the outermost, without inline and unnamed ones
 * @param outer the class that it is a member of
 */
public record Name(List<String> namespaces, @Nullable Named outer, String simple) {
    public static Name global(String simple) {
        return new Name(List.of(), null, simple);
    }

    public static Name member(Named outer, String simple) {
        return new Name(outer.name().namespaces(), outer, simple);
    }

    /** Returns how code at global scope names it. */
    public String spelling() {
        return (outer != null ? outer.spelling() + "::" : "::" + namespacePrefix()) + simple;
    }

    /** Returns the name as users write it. */
    public String display() {
        return (outer != null ? outer.display() + "::" : namespacePrefix()) + simple;
    }

    /** Returns the name with no template arguments in it. */
    public String generic() {
        return (outer != null ? outer.name().generic() + "::" : namespacePrefix()) + simple;
    }

    public boolean isStandard() {
        return !namespaces.isEmpty()
                && (namespaces.getFirst().equals("std") || namespaces.getFirst().equals("__gnu_cxx"));
    }

    /** Returns whether the name belongs to the inside of the standard library. */
    public boolean isStandardDetail() {
        return isStandard() && simple.startsWith("_");
    }

    private String namespacePrefix() {
        return namespaces.isEmpty() ? "" : String.join("::", namespaces) + "::";
    }
}
