package dev.gatun.clang;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** The values of {@code CXTypeKind} that Gatun tells apart. */
public enum TypeKind {
    INVALID(0),
    UNEXPOSED(1),
    VOID(2),
    BOOL(3),
    CHAR_UNSIGNED(4),
    UNSIGNED_CHAR(5),
    CHAR16(6),
    CHAR32(7),
    UNSIGNED_SHORT(8),
    UNSIGNED_INT(9),
    UNSIGNED_LONG(10),
    UNSIGNED_LONG_LONG(11),
    CHAR_SIGNED(13),
    SIGNED_CHAR(14),
    WCHAR(15),
    SHORT(16),
    INT(17),
    LONG(18),
    LONG_LONG(19),
    FLOAT(21),
    DOUBLE(22),
    LONG_DOUBLE(23),
    NULLPTR(24),
    DEPENDENT(26),
    HALF(31),
    POINTER(101),
    LVALUE_REFERENCE(103),
    RVALUE_REFERENCE(104),
    RECORD(105),
    ENUM(106),
    TYPEDEF(107),
    FUNCTION_WITHOUT_PROTOTYPE(110),
    FUNCTION(111),
    ARRAY(112),
    INCOMPLETE_ARRAY(114),
    VARIABLE_ARRAY(115),
    DEPENDENT_ARRAY(116),
    MEMBER_POINTER(117),
    AUTO(118),
    ELABORATED(119),
    ATOMIC(177),
    OTHER(-1);

    private static final Map<Integer, TypeKind> BY_CODE =
            Arrays.stream(values()).collect(Collectors.toMap(kind -> kind.code, kind -> kind));

    private final int code;

    TypeKind(int code) {
        this.code = code;
    }

    static TypeKind of(int code) {
        return BY_CODE.getOrDefault(code, OTHER);
    }

    /** Returns whether this is {@code void}, a number or {@code nullptr_t}. */
    public boolean isBuiltin() {
        return code >= VOID.code && code <= NULLPTR.code;
    }
}
