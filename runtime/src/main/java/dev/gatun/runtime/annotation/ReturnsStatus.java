package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** In Java style, the results of these functions are checked, and a failure throws. */
@Documented
@Repeatable(ReturnsStatus.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ReturnsStatus {
    /** Their names in C, in which a star stands for any text. */
    String[] functions();

    /** What means success: constants or numbers, {@code nonnegative}, {@code nonzero}, or the function that tells an error. The default is zero, true, or a pointer that is not null. */
    String[] success() default {};

    /** Holds several. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        ReturnsStatus[] value();
    }
}
