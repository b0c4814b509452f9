package dev.gatun.cpp;

/**
 * What the visible body of a function does with the address that one of its parameters gives it. For a constructor it is
 * the other way round: whether the argument may come to store the address of the new object.
 */
public enum BodyEffect {
    /** The headers do not show the body. */
    UNKNOWN,
    NOT_STORED,
    MAY_STORE,
    /** The body only assigns it to a field, so the value that an earlier call gave is dropped. */
    REPLACES_FIELD
}
