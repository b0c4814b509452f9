package dev.gatun.cpp;

/**
 * The arithmetic types and their like. The standard's 64-bit typedefs count as types of their own, because each names a
 * different one on different platforms.
 */
public enum Builtin implements CppType {
    VOID("void"),
    NULLPTR("std::nullptr_t"),
    BOOL("bool"),
    CHAR("char"),
    SIGNED_CHAR("signed char"),
    UNSIGNED_CHAR("unsigned char"),
    STD_BYTE("std::byte"),
    CHAR16("char16_t"),
    CHAR32("char32_t"),
    WCHAR("wchar_t"),
    SHORT("short"),
    UNSIGNED_SHORT("unsigned short"),
    INT("int"),
    UNSIGNED_INT("unsigned int"),
    LONG("long"),
    UNSIGNED_LONG("unsigned long"),
    LONG_LONG("long long"),
    UNSIGNED_LONG_LONG("unsigned long long"),
    INT64("std::int64_t"),
    UINT64("std::uint64_t"),
    SIZE("std::size_t"),
    PTRDIFF("std::ptrdiff_t"),
    INTPTR("std::intptr_t"),
    UINTPTR("std::uintptr_t"),
    /** Arm's 16-bit real, which headers use there in place of a {@code float}. */
    HALF("__fp16"),
    FLOAT("float"),
    DOUBLE("double"),
    LONG_DOUBLE("long double");

    private final String spelling;

    Builtin(String spelling) {
        this.spelling = spelling;
    }

    @Override
    public String spelling() {
        return spelling;
    }

    public boolean isArithmetic() {
        return this != VOID && this != NULLPTR;
    }

    public boolean isUnsigned() {
        return switch (this) {
            case BOOL, UNSIGNED_CHAR, STD_BYTE, CHAR16, CHAR32, WCHAR, UNSIGNED_SHORT, UNSIGNED_INT -> true;
            case UNSIGNED_LONG, UNSIGNED_LONG_LONG, UINT64, SIZE, UINTPTR -> true;
            default -> false;
        };
    }

    public boolean isInteger() {
        return isArithmetic() && this != BOOL && this != FLOAT && this != DOUBLE && !isOtherReal();
    }

    /** Returns whether it is a floating-point type that Java lacks. */
    public boolean isOtherReal() {
        return this == HALF || this == LONG_DOUBLE;
    }
}
