package dev.gatun.runtime.internal.lifetimes;

/** The entries that a class has in a shim's table, counted from its first. */
final class TypeSlots {
    static final int SIZE = 0;

    /** The offset of the base, or for a virtual base a thunk that finds it. */
    static final int BASE = 1;

    static final int DESTROY = 2;
    static final int DESTROY_PEER = 3;
    static final int SHARE_FROM_THIS = 4;

    private TypeSlots() {}
}
