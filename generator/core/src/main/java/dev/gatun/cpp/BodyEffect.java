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
    /** The body may store it, and hands {@code this} to the object that it points to. */
    GIVEN_THIS,
    /** The body puts it in a variable that outlives the call. */
    STORED_FOR_GOOD,
    /** An attribute says that the receiver, or another argument, stores it. */
    CAPTURED,
    /** An attribute says that nothing uses it after the call. */
    NOT_ESCAPING,
    /** The body only assigns it to a field, so the value that an earlier call gave is dropped. */
    REPLACES_FIELD
}
