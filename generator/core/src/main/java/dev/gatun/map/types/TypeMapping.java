package dev.gatun.map.types;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.map.names.NameParts;
import java.util.List;
import java.util.Optional;

/**
 * All that Gatun knows of one kind of C++ type: which types it covers, their part in Java names, their Java forms and
 * their members. A kind becomes either a Java value or a generated class.
 */
public sealed interface TypeMapping permits ValueMapping, ClassMapping {
    /** Returns whether a type is of this kind; {@code known} says how its template arguments are treated. */
    boolean matches(Named type, KnownTypes known);

    /** Returns the template arguments that are the types of its contents, which are then bound too. */
    default List<CppType> contents(Named type) {
        return List.of();
    }

    /** Returns its part in the name of a template instance, unless that is made as for any other type. */
    default Optional<String> namePart(Named type, NameParts parts) {
        return Optional.empty();
    }
}
