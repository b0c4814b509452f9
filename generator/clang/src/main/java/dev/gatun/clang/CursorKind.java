package dev.gatun.clang;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** The values of {@code CXCursorKind} that Gatun tells apart. */
public enum CursorKind {
    UNEXPOSED_DECLARATION(1),
    STRUCT(2),
    UNION(3),
    CLASS(4),
    ENUM(5),
    FIELD(6),
    ENUMERATOR(7),
    FUNCTION(8),
    VARIABLE(9),
    PARAMETER(10),
    TYPEDEF(20),
    METHOD(21),
    NAMESPACE(22),
    LINKAGE(23),
    CONSTRUCTOR(24),
    CONVERSION(26),
    TYPE_PARAMETER(27),
    VALUE_PARAMETER(28),
    TEMPLATE_PARAMETER(29),
    FUNCTION_TEMPLATE(30),
    CLASS_TEMPLATE(31),
    PARTIAL_SPECIALIZATION(32),
    USING(35),
    TYPE_ALIAS(36),
    TYPE_REFERENCE(43),
    OVERLOADS(49),
    DECLARATION_REFERENCE(101),
    CALL(103),
    TRANSLATION_UNIT(350),
    MACRO(501),
    INCLUSION(503),
    FRIEND(603),
    OTHER(-1);

    private static final Map<Integer, CursorKind> BY_CODE =
            Arrays.stream(values()).collect(Collectors.toMap(kind -> kind.code, kind -> kind));

    private final int code;

    CursorKind(int code) {
        this.code = code;
    }

    static CursorKind of(int code) {
        return BY_CODE.getOrDefault(code, OTHER);
    }

    int code() {
        return code;
    }

    public boolean isRecord() {
        return this == STRUCT || this == UNION || this == CLASS;
    }

    public boolean isFunction() {
        return this == FUNCTION || this == METHOD || this == CONSTRUCTOR || this == CONVERSION;
    }

    public boolean isAlias() {
        return this == TYPEDEF || this == TYPE_ALIAS;
    }

    public boolean isTemplateParameter() {
        return this == TYPE_PARAMETER || this == VALUE_PARAMETER || this == TEMPLATE_PARAMETER;
    }

    /** Returns whether this is an {@code extern "C"} block, whose members belong to the scope around it. */
    public boolean isTransparent() {
        return this == LINKAGE || this == UNEXPOSED_DECLARATION;
    }
}
