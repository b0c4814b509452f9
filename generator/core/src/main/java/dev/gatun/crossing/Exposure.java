package dev.gatun.crossing;

/** What C++ gets to see of the memory of an argument, and so whether a result can point into it. */
public enum Exposure {
    /** Nothing: the value is copied before the call. */
    NONE,
    /** C++ reads it during the call, so it must stay reachable, but keeps only a copy. */
    COPIED,
    CONSTANT,
    MUTABLE;

    /** Returns whether C++ may hold on to the address. */
    public boolean givesAddress() {
        return this == CONSTANT || this == MUTABLE;
    }
}
