package dev.gatun.runtime;

/**
 * The Java form of {@code std::nullopt_t}, for the rare function that has a parameter of exactly that type. For an ordinary
 * {@code std::optional<T>} parameter, pass {@code null} instead.
 *
 * <pre>{@code
 * // void reset(std::nullopt_t);
 * reset(Nullopt.INSTANCE);
 * }</pre>
 */
public enum Nullopt {
    /** The only value, {@code std::nullopt}. */
    INSTANCE
}
