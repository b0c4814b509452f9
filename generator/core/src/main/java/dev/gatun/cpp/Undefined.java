package dev.gatun.cpp;

import java.util.List;

/** Something that headers declare and leave to a library to define, in the words that a definition needs. */
public sealed interface Undefined {
    /** Returns what messages call it. */
    String display();

    /**
     * Where a definition goes, and what it is called there.
     *
     * @param namespaces to open around it; none for a member, whose name is qualified
     * @param template the head of its class's template, or nothing
     * @param simple the last part of the name, which a macro may have taken over since
     */
    record Place(List<String> namespaces, String template, String name, String simple) {}

    /**
     * A function of any kind.
     *
     * @param signature its parameters and qualifiers
     * @param result nothing for a constructor, a destructor or a conversion
     * @param resultFields the integer fields of a struct that it returns
     * @param symbols those that may be defined by name alone; none if a vtable or a template needs the definition
     */
    record Callable(
            String display,
            Place place,
            Role role,
            String signature,
            String result,
            List<String> resultFields,
            List<String> symbols)
            implements Undefined {}

    /** What a function can do to tell its caller that it is a stub. */
    enum Role {
        C_FUNCTION,
        MAY_THROW,
        NOEXCEPT,
        CONSTRUCTOR,
        DESTRUCTOR
    }

    /**
     * A variable, or a static member.
     *
     * @param constructible whether its type can be initialised without calling what may be a stub
     * @param initialised whether its declaration has its value
     * @param size in bytes, or negative if its type is incomplete
     */
    record Datum(
            String display,
            Place place,
            String type,
            boolean constructible,
            boolean initialised,
            boolean threadLocal,
            long size,
            List<String> symbols)
            implements Undefined {}

    /** A class that only the library's sources complete, and that a definition needs: a pimpl, say. */
    record Incomplete(String display, boolean union) implements Undefined {}

    /** An instance of a class template that is declared {@code extern}. */
    record Instance(String display, boolean union) implements Undefined {}

    /** What no stub can be written for. */
    record Unstubbable(String display, String why) implements Undefined {}
}
