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
    TEMPLATE_REFERENCE(45),
    NAMESPACE_REFERENCE(46),
    UNEXPOSED_EXPRESSION(100),
    DECLARATION_REFERENCE(101),
    MEMBER_REFERENCE(102),
    CALL(103),
    INTEGER(106),
    REAL(107),
    STRING(109),
    CHARACTER(110),
    PARENTHESES(111),
    UNARY(112),
    SUBSCRIPT(113),
    BINARY(114),
    COMPOUND_ASSIGNMENT(115),
    CONDITIONAL(116),
    C_CAST(117),
    COMPOUND_LITERAL(118),
    GNU_NULL(123),
    STATIC_CAST(124),
    REINTERPRET_CAST(126),
    CONST_CAST(127),
    FUNCTIONAL_CAST(128),
    BOOLEAN(130),
    NULLPTR(131),
    THIS(132),
    DELETE(135),
    SIZEOF(136),
    BLOCK(202),
    CASE(203),
    DEFAULT(204),
    IF(205),
    SWITCH(206),
    BREAK(213),
    RETURN(214),
    EMPTY_STATEMENT(230),
    DECLARATION_STATEMENT(231),
    TRANSLATION_UNIT(350),
    UNEXPOSED_ATTRIBUTE(400),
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

    /** Returns whether this is what C names with a tag: a record or an enum. */
    public boolean isTag() {
        return isRecord() || this == ENUM;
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
