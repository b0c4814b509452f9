package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Turns the last parameter of generated methods into varargs, where it is an array that C++ only reads.
 *
 * <pre>{@code
 * @Varargs("Tensor.reshape(long[])")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Varargs {
    /** The Java methods, each as {@code Class.method(Type, Type)}. A star matches any text. */
    String[] value();
}
