package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * In Java style, says that functions report a failure by filling in a parameter. The Java method throws, and frees the
 * error.
 *
 * <pre>{@code
 * @ErrorParameter(functions = "g_file_*", parameter = "error", freedBy = "g_error_free")
 * }</pre>
 */
@Documented
@Repeatable(ErrorParameter.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ErrorParameter {
    /** The functions' names in C. A star matches any text. */
    String[] functions();

    /** The parameter's name, or its position from 1. */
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
