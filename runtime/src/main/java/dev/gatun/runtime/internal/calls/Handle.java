package dev.gatun.runtime.internal.calls;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** A reference that C++ holds to a Java object, by its id in {@link Handles}. */
public class Handle {
    private final @Nullable WeakReference<?> weak;
    private volatile @Nullable Object strong;

    /** Keeps {@code target} reachable. */
    public Handle(Object target) {
        this(target, null);
    }

    /** With {@code weak}, the target is kept only while {@link #keep} says so. */
    protected Handle(@Nullable Object strong, @Nullable WeakReference<?> weak) {
        this.strong = strong;
        this.weak = weak;
    }

    public final Object target() {
        Object target = targetIfAlive();
        if (target == null) {
            throw new IllegalStateException(whyGone());
        }
        return target;
    }

    protected String whyGone() {
        return "C++ called a Java object that has been collected. Keep a reference to it for as long as C++ holds it by"
                + " raw pointer.";
    }

    protected final @Nullable Object targetIfAlive() {
        return weak == null ? strong : weak.get();
    }

    protected final void keep(@Nullable Object target) {
        strong = target;
    }

    /** Runs when C++ has dropped the reference. The heap may be full. */
    protected void released() {
        strong = null;
    }
}
