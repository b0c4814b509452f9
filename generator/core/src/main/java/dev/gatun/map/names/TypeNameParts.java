package dev.gatun.map.names;

import dev.gatun.cpp.Named;
import java.util.Optional;

/** Says what a type with a mapping of its own adds to a made-up name, as {@code std::string} adds to {@code StringVector}. */
public interface TypeNameParts {
    /** Returns the type's part, or nothing if it is made from its template's name and arguments like any other. */
    Optional<String> partOf(Named type, NameParts parts);
}
