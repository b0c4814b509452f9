package dev.gatun.map.names;

import dev.gatun.cpp.Builtin;
import dev.gatun.crossing.Pointee;
import dev.gatun.crossing.Primitive;
import java.util.Locale;

/** What each built-in type is in Java: as a value, behind a pointer and as part of a name. */
public final class JavaBuiltins {
    private JavaBuiltins() {}

    public static Primitive primitive(Builtin type) {
        return switch (type) {
            case BOOL -> Primitive.BOOLEAN;
            case CHAR, SIGNED_CHAR, UNSIGNED_CHAR, STD_BYTE -> Primitive.BYTE;
            case SHORT, UNSIGNED_SHORT, CHAR16 -> Primitive.SHORT;
            case INT, UNSIGNED_INT, CHAR32, WCHAR -> Primitive.INT;
            case HALF, FLOAT -> Primitive.FLOAT;
            case DOUBLE, LONG_DOUBLE -> Primitive.DOUBLE;
            default -> Primitive.LONG;
        };
    }

    /** Returns how a plain enum of that underlying type passes. */
    public static Primitive plainEnum(Builtin underlying) {
        return primitive(underlying) == Primitive.LONG ? Primitive.LONG : Primitive.INT;
    }

    /** Returns whether it has the size of its Java type on every platform. */
    public static boolean hasFixedSize(Builtin type) {
        return type.isArithmetic()
                && type != Builtin.LONG
                && type != Builtin.UNSIGNED_LONG
                && type != Builtin.WCHAR
                && !type.isOtherReal();
    }

    public static Pointee pointee(Builtin type) {
        return switch (type) {
            case LONG -> Pointee.C_LONG;
            case UNSIGNED_LONG -> Pointee.C_UNSIGNED_LONG;
            case SIZE -> Pointee.SIZE;
            case BOOL -> Pointee.BOOL;
            default -> hasFixedSize(type) ? Pointee.valueOf(primitive(type).name()) : Pointee.VOID;
        };
    }

    /** Returns its part in the name of a template instance; a {@code precise} one tells all types apart. */
    static String namePart(Builtin type, boolean precise) {
        return switch (type) {
            case VOID -> "Void";
            case NULLPTR -> "Nullptr";
            case BOOL -> "Bool";
            case SIZE -> "SizeT";
            case STD_BYTE -> precise ? "StdByte" : "Byte";
            case WCHAR -> "WChar";
            case CHAR16 -> "Char16";
            case CHAR32 -> "Char32";
            case HALF -> "Fp16";
            case LONG_DOUBLE -> "LongDouble";
            default ->
                (type.isUnsigned() ? "U" : "")
                        + switch (type) {
                            case CHAR -> precise ? "Char" : "Byte";
                            case LONG, UNSIGNED_LONG -> precise ? "CLong" : "Long";
                            case LONG_LONG, UNSIGNED_LONG_LONG -> precise ? "LongLong" : "Long";
                            case PTRDIFF -> precise ? "PtrdiffT" : "Long";
                            case INTPTR, UINTPTR -> precise ? "IntptrT" : "Long";
                            default -> JavaNames.camel(primitive(type).keyword());
                        };
        };
    }

    /** Returns its part in the suffix of an overload, such as {@code ulonglong}. */
    static String suffix(Builtin type) {
        return type.spelling()
                .replace("std::", "")
                .replace("__", "")
                .replace("unsigned ", "u")
                .replace("signed ", "s")
                .replace(" ", "")
                .toLowerCase(Locale.ROOT);
    }
}
