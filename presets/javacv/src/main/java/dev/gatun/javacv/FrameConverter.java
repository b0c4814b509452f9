package dev.gatun.javacv;

import org.jspecify.annotations.Nullable;

/** Converts between a {@link Frame} and another kind of picture. Null gives null, and so does a frame of sound. */
public abstract class FrameConverter<F> implements AutoCloseable {
    protected FrameConverter() {}

    public abstract @Nullable Frame convert(@Nullable F picture);

    public abstract @Nullable F convert(@Nullable Frame frame);

    /** Does nothing, since the collector frees what this makes. */
    @Override
    public void close() {}
}
