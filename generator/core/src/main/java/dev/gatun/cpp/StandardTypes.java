package dev.gatun.cpp;

import java.util.List;

/** Recognises the few types of the standard library that C++ itself gives a special part. */
public final class StandardTypes {
    public static final Named STRING = Named.standard("basic_string", Builtin.CHAR);

    private StandardTypes() {}

    /** Returns whether a type is {@code std::name}, or an instance of that template. */
    public static boolean is(CppType type, String name) {
        return type instanceof Named named && named.standardName().equals(name);
    }

    public static boolean isString(CppType type) {
        return isOfChar(type, "basic_string");
    }

    public static boolean isStringView(CppType type) {
        return isOfChar(type, "basic_string_view");
    }

    /** Returns whether a parameter of this type takes a string as it is. */
    public static boolean isText(CppType type) {
        CppType bare = type.bare();
        return isString(bare) || isStringView(bare) || bare.equals(new CppType.Pointer(CppType.constant(Builtin.CHAR)));
    }

    public static boolean isOutputStream(CppType type) {
        return isOfChar(type, "basic_ostream");
    }

    /** Returns whether a type is the result of a three-way comparison. */
    public static boolean isOrdering(CppType type) {
        return is(type, "strong_ordering") || is(type, "weak_ordering") || is(type, "partial_ordering");
    }

    private static boolean isOfChar(CppType type, String template) {
        return is(type, template) && ((Named) type).arguments().equals(List.of(Builtin.CHAR));
    }
}
