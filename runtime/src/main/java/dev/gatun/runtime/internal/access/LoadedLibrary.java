package dev.gatun.runtime.internal.access;

/** A shared library that a {@link Bridge} has loaded. */
public interface LoadedLibrary {
    /** Returns zero for a symbol that it lacks. */
    long find(String symbol);

    void unload();
}
