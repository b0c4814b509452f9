package dev.gatun.model;

import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a method does for a container or a future. Generated Java such as {@code asList()} finds the methods that it calls
 * by this, whatever their names have come to be.
 */
public enum Role {
    NONE("", 0),
    SIZE("size", 0),
    /** It returns the element at an index, or the value of a key. */
    GET("get", 1),
    /** It returns all the elements, or the result of a future. */
    CONTENTS("get", 0),
    PUT("put", 2),
    APPEND("push_back", 1),
    INSERT("insert", 1),
    ERASE("erase", 1),
    CONTAINS("contains", 1),
    KEYS("keys", 0),
    VALUES("values", 0),
    /** It makes the cursor of a loop over a range, which the next four take. */
    OPEN("$open", 0),
    ADVANCE("$advance", 1),
    CURRENT("$current", 1),
    CURRENT_KEY("$key", 1),
    CURRENT_VALUE("$value", 1);

    private final String plainName;
    private final int arity;

    Role(String plainName, int arity) {
        this.plainName = plainName;
        this.arity = arity;
    }

    /** Returns the role of a container's method that has this name before any naming rule is applied. */
    public static Role of(String plainName, int arity) {
        return Stream.of(values())
                .filter(role -> role.plainName.equals(plainName) && role.arity == arity)
                .findFirst()
                .orElse(NONE);
    }

    /** Returns the parameters of the overload that a loop calls, where an index and a cursor are each a {@code long}. */
    public List<JavaType> loopParameters() {
        return Collections.nCopies(arity, Primitive.LONG);
    }
}
