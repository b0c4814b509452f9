package dev.gatun.cpp;

import java.util.List;

/** Tells the reader how to treat the types that have a mapping of their own, such as {@code std::vector}. */
public interface KnownTypes {
    enum Treatment {
        /** It becomes a class, with the members that the headers declare. So do all types with no mapping. */
        READ,
        /** It becomes a class whose members Gatun writes itself, so only its traits are read. */
        WRITTEN,
        /** It becomes a Java value, as {@code std::string} does, so it is not read at all. */
        VALUE
    }

    Treatment treatment(Named type);

    /** Returns the template arguments that are the types of contents, not allocators, comparators or sizes. */
    List<CppType> contents(Named type);

    /** Returns whether the first template argument of a type becomes a generated class. */
    default boolean isOfClass(Named type) {
        return !type.arguments().isEmpty()
                && type.arguments().getFirst().unqualified() instanceof Named argument
                && argument.kind() != Named.Kind.ENUM
                && treatment(argument) != Treatment.VALUE;
    }
}
