package dev.gatun.runtime.glue;

/**
 * Generated code that reads the arguments of a call from C++, and makes that call on a Java object.
 *
 * @param <T> the functional interface, or the class whose methods are overridden
 */
@FunctionalInterface
public interface Dispatcher<T> {
    long dispatch(T target, int method, long call);
}
