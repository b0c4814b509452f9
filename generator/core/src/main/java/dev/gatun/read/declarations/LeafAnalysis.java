package dev.gatun.read.declarations;

import static dev.gatun.clang.CursorKind.*;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Leaf;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds leaf functions: those whose body is visible, short and cannot block, so that Java may call them without a
 * thread transition. Only the constructs listed here are allowed, so a loop, an allocation or anything unknown rules a
 * function out.
 */
final class LeafAnalysis {
    /** The limit covers the function and all that it calls, so a recursive function always exceeds it. */
    private static final int MOST_NODES = 400;

    private static final Set<CursorKind> HARMLESS = EnumSet.of(
            TYPE_REFERENCE,
            TEMPLATE_REFERENCE,
            NAMESPACE_REFERENCE,
            INTEGER,
            REAL,
            STRING,
            CHARACTER,
            PARENTHESES,
            UNARY,
            SUBSCRIPT,
            BINARY,
            COMPOUND_ASSIGNMENT,
            CONDITIONAL,
            C_CAST,
            GNU_NULL,
            STATIC_CAST,
            REINTERPRET_CAST,
            CONST_CAST,
            FUNCTIONAL_CAST,
            BOOLEAN,
            NULLPTR,
            THIS,
            SIZEOF,
            BLOCK,
            CASE,
            DEFAULT,
            IF,
            SWITCH,
            BREAK,
            RETURN,
            EMPTY_STATEMENT,
            DECLARATION_STATEMENT);

    private int nodesLeft = MOST_NODES;

    private LeafAnalysis() {}

    /**
     * Returns what kind of leaf a function is, if it is one.
     *
     * @param inItsOwnClass false for an inherited method, which cannot be a getter: its field is the base's
     */
    static Optional<Leaf> leaf(Cursor function, boolean inItsOwnClass) {
        LeafAnalysis analysis = new LeafAnalysis();
        return bodyOf(function)
                .filter(analysis::isHarmless)
                .map(body -> returnedField(function, body)
                        .filter(_ -> inItsOwnClass)
                        .<Leaf>map(field -> new Leaf.Getter(field.name()))
                        .orElseGet(Leaf.Computation::new));
    }

    /** Returns the body if it is all that a call runs: no override, no constructor and no destructor. */
    private static Optional<Cursor> bodyOf(Cursor function) {
        if (!function.kind().isFunction() || function.kind() == CONSTRUCTOR) {
            return Optional.empty();
        }
        Cursor definition = function.definition();
        if (!definition.exists()
                || function.is(Cursor.Is.VIRTUAL)
                || function.pattern().exists()
                || definition.is(Cursor.Is.DEFAULTED)) {
            return Optional.empty();
        }
        Type type = function.type().canonical();
        // libclang takes a call of a returned function for a call of the function that returned it.
        if (!isPlain(type.result())
                || leadsToFunction(type.result())
                || !type.parameters().stream().allMatch(LeafAnalysis::isPlain)) {
            return Optional.empty();
        }
        return definition.children(BLOCK).stream().findFirst();
    }

    private boolean isHarmless(Cursor node) {
        if (--nodesLeft < 0) {
            return false;
        }
        List<Cursor> parts = node.children();
        boolean itself = switch (node.kind()) {
            // An implicit conversion has one operand. A default argument or an atomic operation has not.
            case UNEXPOSED_EXPRESSION -> parts.size() == 1;
            case DECLARATION_REFERENCE, MEMBER_REFERENCE -> !node.referenced().isThreadLocal();
            case VARIABLE -> isPlain(node.type()) && !node.is(Cursor.Is.STATIC_STORAGE);
            case CALL -> bodyOf(node.referenced()).filter(this::isHarmless).isPresent();
            default -> HARMLESS.contains(node.kind());
        };
        return itself && parts.stream().allMatch(this::isHarmless);
    }

    private static boolean isPlain(Type type) {
        TypeKind kind = type.canonical().kind();
        return kind.isBuiltin()
                || kind == TypeKind.ENUM
                || type.canonical().pointee().kind() != TypeKind.INVALID;
    }

    private static boolean leadsToFunction(Type type) {
        Type target = type.canonical().pointee();
        return target.kind() != TypeKind.INVALID
                && (target.canonical().result().kind() != TypeKind.INVALID || leadsToFunction(target));
    }

    private static Optional<Cursor> returnedField(Cursor method, Cursor body) {
        List<Cursor> statements = body.children();
        if (statements.size() != 1
                || statements.getFirst().kind() != RETURN
                || !method.parameters().isEmpty()) {
            return Optional.empty();
        }
        Cursor value = operand(statements.getFirst());
        if (value.kind() != MEMBER_REFERENCE
                || !value.children().stream()
                        .allMatch(object -> unwrapped(object).kind() == THIS)) {
            return Optional.empty();
        }
        Cursor field = value.referenced();
        Type result = method.type().result().canonical();
        Type given = result.kind() == TypeKind.LVALUE_REFERENCE ? result.pointee() : result;
        return Optional.of(field)
                .filter(_ -> field.kind() == FIELD
                        && !field.is(Cursor.Is.BIT_FIELD)
                        && field.parent().usr().equals(method.parent().usr())
                        && isPlain(given)
                        && !field.type().canonical().isVolatile()
                        && field.type().canonical().unqualified().isSameAs(given.unqualified()));
    }

    private static Cursor operand(Cursor node) {
        List<Cursor> parts = node.children();
        return parts.size() == 1 ? unwrapped(parts.getFirst()) : node;
    }

    private static Cursor unwrapped(Cursor node) {
        return node.kind() == UNEXPOSED_EXPRESSION || node.kind() == PARENTHESES ? operand(node) : node;
    }
}
