package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Turns off rules of the Java style for some functions, where a rule guesses wrong.
 *
 * <pre>{@code
 * @Plain(functions = "db_seek", rules = "outputs")
 * }</pre>
 */
@Documented
@Repeatable(Plain.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Plain {
    /** The functions' names in C. A star matches any text. */
    String[] functions();

    /** Any of {@code status}, {@code outputs}, {@code lengths} and {@code method}. With none, all are off. */
    String[] rules() default {};

    /** Holds several. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        Plain[] value();
    }
}
