package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Leaves out generated methods by their Java signatures. The other overloads of the same C++ function stay. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Omits {
    /** Java methods, as {@code Class.method(Type, Type)}, where a star stands for any text. */
    String[] value();
}
