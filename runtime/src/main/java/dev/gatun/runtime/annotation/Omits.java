package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Leaves out generated methods by their Java signatures. The other overloads of the same C++ function stay.
 *
 * <pre>{@code
 * @Omits("Image.new(short[])")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Omits {
    /** The Java methods, each as {@code Class.method(Type, Type)}. A star matches any text. */
    String[] value();
}
