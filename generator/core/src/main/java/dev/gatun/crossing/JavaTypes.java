package dev.gatun.crossing;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * Marks the names of types in Java text, for the emitter to import or qualify, since a header may take any simple name
 * for its own use. A type is written {@code package:Outer.Inner}, or with no package if the library itself has it.
 */
public final class JavaTypes {
    /** Matches a marker: its kind, then the type. */
    public static final Pattern MARKER = Pattern.compile("([\u0001\u0002])([^\u0003]*)\u0003");

    public static final String STRING = type("java.lang:String");
    public static final String POINTER = type("org.bytedeco.javacpp:Pointer");

    /** The types that every generated class inherits. */
    public static final Set<String> NESTED_IN_POINTER =
            Set.of("Deallocator", "ReferenceCounter", "CustomDeallocator", "NativeDeallocator");

    private JavaTypes() {}

    /** Marks a type where only a type can stand. */
    public static String type(String name) {
        return "\u0001" + name + "\u0003";
    }

    /** Marks a type before one of its static members, where a variable of the same name would hide it. */
    public static String scope(String name) {
        return "\u0002" + name + "\u0003";
    }

    public static boolean isScope(String kind) {
        return kind.equals("\u0002");
    }

    /** Marks a class of the runtime's glue as a scope. */
    public static String glue(String simpleName) {
        return scope("dev.gatun.runtime.glue:" + simpleName);
    }

    /** Returns the descriptor that a generated class or interface has. */
    public static String descriptor(String name) {
        return scope(name) + ".$TYPE";
    }

    /** Returns marked text as people read it, with no package on the JDK's strings and boxes. */
    public static String plain(String text) {
        return MARKER.matcher(text).replaceAll("$2").replace("java.lang:", "").replace(':', '.');
    }

    public static String simpleName(String name) {
        return name.substring(Math.max(name.lastIndexOf('.'), name.indexOf(':')) + 1);
    }

    /** Returns whether a type is generated for this library, and not for one that it inherits. */
    public static boolean isOwn(String name) {
        return !name.contains(":");
    }
}
