package dev.gatun.cpp;

import java.util.List;

/** The types of the standard library that have a mapping of their own. */
public enum Standard {
    NONE,
    STRING,
    STRING_VIEW,
    OPTIONAL,
    NULLOPT,
    SHARED_PTR,
    UNIQUE_PTR,
    FUNCTION,
    INITIALIZER_LIST,
    REFERENCE_WRAPPER,
    ORDERING,
    OSTREAM,
    VECTOR,
    DEQUE,
    LIST,
    ARRAY,
    SPAN,
    SET,
    MAP,
    MULTIMAP,
    PAIR,
    TUPLE,
    VARIANT;

    public static Standard of(CppType type) {
        if (!(type instanceof Named named)
                || named.name().outer() != null
                || !named.name().namespaces().equals(List.of("std"))) {
            return NONE;
        }
        List<CppType> arguments = named.arguments();
        boolean ofChar = arguments.equals(List.of(Builtin.CHAR));
        boolean ofClass = !arguments.isEmpty() && isClass(arguments.getFirst().unqualified());
        return switch (named.name().simple()) {
            case "basic_string" -> ofChar ? STRING : NONE;
            case "basic_string_view" -> ofChar ? STRING_VIEW : NONE;
            case "basic_ostream" -> ofChar ? OSTREAM : NONE;
            case "optional" -> OPTIONAL;
            case "nullopt_t" -> NULLOPT;
            case "shared_ptr" -> ofClass ? SHARED_PTR : NONE;
            case "unique_ptr" -> ofClass ? UNIQUE_PTR : NONE;
            case "reference_wrapper" -> ofClass ? REFERENCE_WRAPPER : NONE;
            case "function" -> FUNCTION;
            case "initializer_list" -> INITIALIZER_LIST;
            case "strong_ordering", "weak_ordering", "partial_ordering" -> ORDERING;
            case "vector" -> VECTOR;
            case "deque" -> DEQUE;
            case "list" -> LIST;
            case "array" -> ARRAY;
            case "span" -> SPAN;
            case "set", "unordered_set", "multiset", "unordered_multiset" -> SET;
            case "map", "unordered_map" -> MAP;
            case "multimap", "unordered_multimap" -> MULTIMAP;
            case "pair" -> PAIR;
            case "tuple" -> TUPLE;
            case "variant" -> VARIANT;
            default -> NONE;
        };
    }

    private static boolean isClass(CppType type) {
        return type instanceof Named named
                && named.kind() != Named.Kind.ENUM
                && of(named).hasJavaClass();
    }

    /** Returns whether Gatun writes the members itself, rather than reading them. */
    public boolean isContainer() {
        return compareTo(VECTOR) >= 0;
    }

    /** Returns whether a type of this kind becomes a generated class, rather than a Java value. */
    public boolean hasJavaClass() {
        return this == NONE || this == OSTREAM || isContainer();
    }

    /** Returns the arguments that are the types of contents, not allocators, comparators or sizes. */
    public List<CppType> contents(Named type) {
        return switch (this) {
            case NONE, STRING, STRING_VIEW, NULLOPT, ORDERING, OSTREAM -> List.of();
            case MAP, MULTIMAP, PAIR -> type.arguments().subList(0, 2);
            case TUPLE, VARIANT -> type.arguments();
            default -> type.arguments().subList(0, 1);
        };
    }
}
