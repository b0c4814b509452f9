package dev.gatun.runtime.internal.callbacks;

/** Reads the arguments of an {@link Upcall}, and makes that call on a Java object. */
public interface UpcallHandler<T> {
    long dispatch(T target, int method, long call);
}
