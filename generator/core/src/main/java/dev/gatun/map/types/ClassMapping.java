package dev.gatun.map.types;

import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Crossing;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.model.ClassType;
import java.util.Optional;
import java.util.Set;

/** A kind of type that becomes a generated class, with members and Java forms that the headers do not declare. */
public non-sealed interface ClassMapping extends TypeMapping {
    /** Adds the members that Gatun writes for the class. */
    void addMembers(Named type, WrittenMembers members) throws Unmappable;

    /** Returns whether those are all its members, so that none is read from the headers. */
    default boolean writesAllMembers() {
        return false;
    }

    /** Returns whether a member that it writes takes the place of one that the header declares. */
    default boolean replaces(Function member) {
        return false;
    }

    /** Returns the forms of a parameter {@code T} or {@code const T&}, given the one that takes an object. */
    default Forms forms(Named type, Forms object, Crossings crossings) throws Unmappable {
        return object;
    }

    /** Returns the forms of a parameter {@code T&}, likewise. */
    default Forms mutableForms(Named type, Forms object) {
        return object;
    }

    /** Returns the forms of a parameter {@code T*}, likewise. */
    default Forms pointerForms(Named type, Forms object) {
        return object;
    }

    /** Returns a {@code String} that converts to the class, for where none of its bound constructors takes one. */
    default Optional<Crossing> convertingText() {
        return Optional.empty();
    }

    default Set<ClassType.Trait> traits() {
        return Set.of();
    }

    default ClassType.Iteration iteration(Named type) {
        return ClassType.Iteration.NONE;
    }

    /** Returns whether its elements can move, which ends what was borrowed from them. */
    default boolean isResizable() {
        return false;
    }
}
