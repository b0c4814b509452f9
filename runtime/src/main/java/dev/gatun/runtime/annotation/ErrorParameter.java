package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** In Java style, these functions fail by filling in a parameter, which is then thrown and freed. */
@Documented
@Repeatable(ErrorParameter.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ErrorParameter {
    /** Their names in C, in which a star stands for any text. */
    String[] functions();

    /** Its name, or its position from 1. */
    String parameter();

    /** The function that frees the error, if Gatun cannot tell. */
    String freedBy() default "";

    /** Holds several. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        ErrorParameter[] value();
    }
}
