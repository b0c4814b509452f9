package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Lets programs pass the last argument of generated methods, where it is an array that C++ only reads, as varargs. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Varargs {
    /** Java methods, as {@code Class.method(Type, Type)}, where a star stands for any text. */
    String[] value();
}
