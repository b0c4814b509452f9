package dev.gatun.crossing;

import java.util.Set;

/**
 * A Java class, enum or interface.
 *
 * @param javaPackage empty for a type that is generated for this library
 * @param path the name within the package, such as {@code Outer.Inner}
 */
public record ClassName(String javaPackage, String path) implements JavaType {
    public static final ClassName STRING = lang("String");
    public static final ClassName POINTER = new ClassName("org.bytedeco.javacpp", "Pointer");
    public static final ClassName OPTIONAL = new ClassName("java.util", "Optional");

    /** The simple names of the types that every generated class inherits. */
    public static final Set<String> NESTED_IN_POINTER =
            Set.of("Deallocator", "ReferenceCounter", "CustomDeallocator", "NativeDeallocator");

    public static ClassName own(String path) {
        return new ClassName("", path);
    }

    /** Takes the qualified name of a top-level type. */
    public static ClassName parse(String qualified) {
        int dot = qualified.lastIndexOf('.');
        return new ClassName(qualified.substring(0, dot), qualified.substring(dot + 1));
    }

    public static ClassName lang(String simpleName) {
        return new ClassName("java.lang", simpleName);
    }

    /** Returns whether it is generated for this library, and not for one that it inherits. */
    public boolean isOwn() {
        return javaPackage.isEmpty();
    }

    public String simpleName() {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    /** Returns a name that tells it from every other: with its package, unless that is the library's or Java's own. */
    public String qualified() {
        return isOwn() || javaPackage.equals("java.lang") ? path : javaPackage + "." + path;
    }
}
