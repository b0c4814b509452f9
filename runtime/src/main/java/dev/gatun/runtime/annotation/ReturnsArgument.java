package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says that generated methods return the argument that has their result's class, so that the result can have its type. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ReturnsArgument {
    /** Java methods, as {@code Class.method(Type, Type)}, where a star stands for any text. */
    String[] value();
}
