package dev.gatun.read.types;

import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Builtin;
import java.util.Optional;

/**
 * Maps clang's built-in types to {@link Builtin}s. The 64-bit typedefs such as {@code int64_t} count as built-in too,
 * because the type behind them differs between platforms.
 */
public final class BuiltinTypes {
    private BuiltinTypes() {}

    public static Optional<Builtin> of(TypeKind kind) {
        return Optional.ofNullable(
                switch (kind) {
                    case VOID -> Builtin.VOID;
                    case NULLPTR -> Builtin.NULLPTR;
                    case BOOL -> Builtin.BOOL;
                    case CHAR_SIGNED, CHAR_UNSIGNED -> Builtin.CHAR;
                    case SIGNED_CHAR -> Builtin.SIGNED_CHAR;
                    case UNSIGNED_CHAR -> Builtin.UNSIGNED_CHAR;
                    case CHAR16 -> Builtin.CHAR16;
                    case CHAR32 -> Builtin.CHAR32;
                    case WCHAR -> Builtin.WCHAR;
                    case SHORT -> Builtin.SHORT;
                    case UNSIGNED_SHORT -> Builtin.UNSIGNED_SHORT;
                    case INT -> Builtin.INT;
                    case UNSIGNED_INT -> Builtin.UNSIGNED_INT;
                    case LONG -> Builtin.LONG;
                    case UNSIGNED_LONG -> Builtin.UNSIGNED_LONG;
                    case LONG_LONG -> Builtin.LONG_LONG;
                    case UNSIGNED_LONG_LONG -> Builtin.UNSIGNED_LONG_LONG;
                    case HALF -> Builtin.HALF;
                    case FLOAT -> Builtin.FLOAT;
                    case DOUBLE -> Builtin.DOUBLE;
                    case LONG_DOUBLE -> Builtin.LONG_DOUBLE;
                    default -> null;
                });
    }

    static Optional<Builtin> ofTypedef(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "int64_t", "int_least64_t", "int_fast64_t" -> Builtin.INT64;
                    case "uint64_t", "uint_least64_t", "uint_fast64_t" -> Builtin.UINT64;
                    case "size_t" -> Builtin.SIZE;
                    case "ptrdiff_t", "ssize_t" -> Builtin.PTRDIFF;
                    case "intptr_t", "intmax_t" -> Builtin.INTPTR;
                    case "uintptr_t", "uintmax_t" -> Builtin.UINTPTR;
                    default -> null;
                });
    }

    /** Returns whether one of those typedefs may stand for this kind. */
    public static boolean isWide(TypeKind kind) {
        return kind == TypeKind.LONG
                || kind == TypeKind.UNSIGNED_LONG
                || kind == TypeKind.LONG_LONG
                || kind == TypeKind.UNSIGNED_LONG_LONG;
    }
}
