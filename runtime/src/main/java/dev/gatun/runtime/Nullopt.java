package dev.gatun.runtime;

/** {@code std::nullopt_t}. */
public enum Nullopt {
    INSTANCE
}
