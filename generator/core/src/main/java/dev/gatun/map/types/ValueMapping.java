package dev.gatun.map.types;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ConstReference;
import dev.gatun.crossing.Crossing;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import java.util.Optional;
import java.util.function.Predicate;

/** A kind of type that has no generated class: each value is converted as it crosses, as a string is. */
public non-sealed interface ValueMapping extends TypeMapping {
    /** Returns the forms of a parameter {@code T}. C++ can pass the first of them to Java too. */
    Forms byValue(Named type, Crossings crossings) throws Unmappable;

    /** Returns the forms of a parameter {@code const T&}. */
    default Forms byConstReference(Named type, Crossings crossings) throws Unmappable {
        return byValue(type, crossings).map(ConstReference::new);
    }

    /** Returns the forms of a parameter {@code T&}. */
    default Forms byMutableReference(Named type) throws Unmappable {
        throw cannotChange(type);
    }

    /** Returns the forms of a parameter {@code T*} or {@code const T*}. */
    default Forms byPointer(Named type, boolean constant, Crossings crossings) throws Unmappable {
        throw cannotChange(type);
    }

    /** Returns the forms of {@code T&} or {@code T*} for a call that may replace the value, if they are not those above. */
    default Optional<Forms> replaceable(Named type, boolean reference, Crossings crossings) throws Unmappable {
        return Optional.empty();
    }

    /** Returns the crossing of a result {@code T}, or of one that is a {@code reference} to it. */
    default Crossing result(Named type, boolean reference, Crossings crossings) throws Unmappable {
        return byValue(type, crossings).primary();
    }

    /** Returns the crossing of a result that is a pointer to it. */
    default Crossing pointerResult(Named type) throws Unmappable {
        throw cannotChange(type);
    }

    /** Returns whether a value may point to memory that it does not own; {@code other} answers that for its contents. */
    default boolean pointsElsewhere(Named type, Predicate<CppType> other) {
        return false;
    }

    /** Returns the object that a value owns or counts, if it is a pointer of that kind. */
    default Optional<CppType> ownedObject(Named type) {
        return Optional.empty();
    }

    /** Returns whether a class that converts from it gives its own parameters an overload that takes it. */
    default boolean isConversionSource() {
        return false;
    }

    static Unmappable cannotChange(Named type) {
        return new Unmappable(type, "is a Java value, which C++ cannot change in place");
    }
}
