package dev.gatun.runtime.glue;

/** A shared library that a {@link Bridge} has loaded. */
interface LoadedLibrary {
    /** Returns zero for a symbol that it lacks. */
    long find(String symbol);

    void unload();
}
