package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.callbacks.UpcallHandler;

/**
 * Generated code that reads the arguments of a call from C++, and makes that call on a Java object.
 *
 * @param <T> the functional interface, or the class whose methods are overridden
 */
@FunctionalInterface
public interface Dispatcher<T> extends UpcallHandler<T> {
    @Override
    long dispatch(T target, int method, long call);
}
