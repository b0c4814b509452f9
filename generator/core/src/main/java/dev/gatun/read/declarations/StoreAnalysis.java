package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.BodyEffect;
import dev.gatun.read.types.LayoutAnalysis;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Tells from a visible body whether a function may store the address that a parameter gives it. It does not follow the
 * value. It asks only whether the body names the parameter and also touches something that could hold an address: a field
 * or a variable with a pointer in it, or code that can reach one.
 */
record StoreAnalysis(LayoutAnalysis layouts) {
    /** Returns the effect on each parameter, or nothing if the body is not visible. */
    List<BodyEffect> of(Cursor function) {
        // The body of a template's instance is made only when something calls it.
        Cursor definition =
                function.definition().exists() || !function.pattern().exists()
                        ? function.definition()
                        : function.pattern().definition();
        if (!definition.exists() || function.is(Cursor.Is.VIRTUAL) || definition.is(Cursor.Is.DEFAULTED)) {
            return List.of();
        }
        List<Cursor> parameters = definition.parameters();
        Optional<Cursor> body = definition.children(CursorKind.BLOCK).stream().findFirst();
        if (body.isEmpty() || parameters.size() != function.parameters().size()) {
            return List.of();
        }
        if (function.kind() == CursorKind.CONSTRUCTOR) {
            return Collections.nCopies(
                    parameters.size(), handsOutThis(definition) ? BodyEffect.MAY_STORE : BodyEffect.NOT_STORED);
        }
        if (parameters.size() == 1 && onlyAssignsField(body.get(), parameters.getFirst())) {
            return List.of(BodyEffect.REPLACES_FIELD);
        }
        boolean isMethod = function.kind() == CursorKind.METHOD && !function.is(Cursor.Is.STATIC_METHOD);
        Set<String> named = new HashSet<>();
        boolean reachesStorage = scan(body.get(), isMethod, named);
        return parameters.stream()
                .map(parameter -> reachesStorage && named.contains(parameter.name())
                        ? whereStored(body.get(), parameter.name(), isMethod)
                        : BodyEffect.NOT_STORED)
                .toList();
    }

    private BodyEffect whereStored(Cursor body, String parameter, boolean isMethod) {
        Predicate<Cursor> isParameter = node ->
                node.kind() == CursorKind.DECLARATION_REFERENCE && node.name().equals(parameter);
        Predicate<Cursor> isVariable =
                node -> node.kind() == CursorKind.DECLARATION_REFERENCE && isOutsideStorage(node.referenced(), true);
        if (isMethod) {
            return hands(body, node -> node.kind() == CursorKind.THIS, isParameter)
                    ? BodyEffect.GIVEN_THIS
                    : BodyEffect.MAY_STORE;
        }
        return hands(body, isParameter, isVariable) ? BodyEffect.STORED_FOR_GOOD : BodyEffect.MAY_STORE;
    }

    /** Returns whether a statement has the shape {@code taker.a = value} or {@code taker.a.add(value)}. */
    private static boolean hands(Cursor node, Predicate<Cursor> value, Predicate<Cursor> taker) {
        List<Cursor> parts = node.children();
        if (node.kind() == CursorKind.BLOCK || node.kind() == CursorKind.IF) {
            // The condition of an `if` only compares.
            return parts.stream()
                    .skip(node.kind() == CursorKind.IF ? 1 : 0)
                    .anyMatch(part -> hands(unwrapped(part), value, taker));
        }
        boolean changes = node.kind() == CursorKind.BINARY
                || (node.kind() == CursorKind.CALL && !node.referenced().is(Cursor.Is.CONST_METHOD));
        return changes
                && parts.size() > 1
                && parts.getFirst().find(taker).isPresent()
                && parts.stream().skip(1).map(StoreAnalysis::addressed).anyMatch(value);
    }

    /** Looks through {@code &x}, but not through {@code *x}, which is most often copied. */
    private static Cursor addressed(Cursor argument) {
        Cursor node = unwrapped(argument);
        return node.kind() == CursorKind.UNARY && node.type().canonical().kind() == TypeKind.POINTER
                ? unwrapped(node.children().getFirst())
                : node;
    }

    /** Returns whether code uses {@code this} for more than its fields, or has the constructor of a base do so. */
    private static boolean handsOutThis(Cursor node) {
        List<Cursor> parts = node.children();
        if (node.kind() == CursorKind.MEMBER_REFERENCE
                && parts.stream().allMatch(part -> unwrapped(part).kind() == CursorKind.THIS)) {
            return node.referenced().kind() == CursorKind.METHOD
                    && !node.referenced().is(Cursor.Is.CONST_METHOD);
        }
        if (node.kind() == CursorKind.CALL
                && node.referenced().kind() == CursorKind.CONSTRUCTOR
                && !parts.isEmpty()
                && !LayoutAnalysis.isStandard(node.referenced())) {
            return true;
        }
        return node.kind() == CursorKind.THIS || parts.stream().anyMatch(StoreAnalysis::handsOutThis);
    }

    /** Gathers the names that a node uses, and returns whether it touches anything that could hold an address. */
    private boolean scan(Cursor node, boolean isMethod, Set<String> named) {
        List<Cursor> parts = node.children();
        boolean reaches = false;
        if (node.kind() == CursorKind.DECLARATION_REFERENCE) {
            named.add(node.name());
            reaches = isOutsideStorage(node.referenced(), isMethod);
        } else if (node.kind() == CursorKind.MEMBER_REFERENCE) {
            boolean ofThis = parts.stream().allMatch(part -> unwrapped(part).kind() == CursorKind.THIS);
            reaches = (ofThis || !isMethod) && isStorageMember(node.referenced(), ofThis);
            parts = ofThis ? List.of() : parts;
        } else if (node.kind() == CursorKind.THIS) {
            reaches = true;
        }
        for (Cursor part : parts) {
            // To return the receiver, for chaining, stores nothing in it.
            reaches |= !returnsThis(part) && scan(part, isMethod, named);
        }
        return reaches;
    }

    /** A function that is not given {@code this} cannot store into it, but may store into a variable of its own. */
    private boolean isOutsideStorage(Cursor declaration, boolean isMethod) {
        return declaration.kind() == CursorKind.VARIABLE
                ? declaration.is(Cursor.Is.STATIC_STORAGE) && canHoldAddress(declaration)
                : !isMethod && declaration.kind().isFunction() && !LayoutAnalysis.isStandard(declaration);
    }

    private boolean isStorageMember(Cursor member, boolean ofThis) {
        return switch (member.kind()) {
            case FIELD, VARIABLE -> canHoldAddress(member);
            case METHOD, CONVERSION -> !member.is(Cursor.Is.CONST_METHOD) && (ofThis || !member.is(Cursor.Is.VIRTUAL));
            default -> true;
        };
    }

    private boolean canHoldAddress(Cursor variable) {
        return !layouts.of(variable.type()).places().isEmpty();
    }

    private static boolean onlyAssignsField(Cursor body, Cursor parameter) {
        List<Cursor> statements = body.children().stream()
                .filter(statement -> !returnsThis(statement))
                .toList();
        if (statements.size() != 1 || statements.getFirst().kind() != CursorKind.BINARY) {
            return false;
        }
        List<Cursor> sides = statements.getFirst().children();
        Cursor field = sides.getFirst();
        Cursor value = unwrapped(sides.getLast());
        // As a statement by itself, any other built-in operator between a pointer field and a parameter would do
        // nothing.
        return field.kind() == CursorKind.MEMBER_REFERENCE
                && field.children().stream()
                        .allMatch(object -> unwrapped(object).kind() == CursorKind.THIS)
                && field.referenced().kind() == CursorKind.FIELD
                && field.type().canonical().kind() == TypeKind.POINTER
                && value.kind() == CursorKind.DECLARATION_REFERENCE
                && value.name().equals(parameter.name());
    }

    private static boolean returnsThis(Cursor statement) {
        if (statement.kind() != CursorKind.RETURN) {
            return false;
        }
        Cursor value = statement;
        for (List<Cursor> parts = value.children(); parts.size() == 1; parts = value.children()) {
            value = parts.getFirst();
            if (value.kind() == CursorKind.MEMBER_REFERENCE || value.kind() == CursorKind.CALL) {
                return false;
            }
        }
        return value.kind() == CursorKind.THIS;
    }

    private static Cursor unwrapped(Cursor node) {
        boolean transparent = node.kind() == CursorKind.UNEXPOSED_EXPRESSION || node.kind() == CursorKind.PARENTHESES;
        List<Cursor> parts = transparent ? node.children() : List.of();
        return parts.size() == 1 ? unwrapped(parts.getFirst()) : node;
    }
}
