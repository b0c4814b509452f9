package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * In Java style, makes one array, buffer or string of a pointer and its count.
 *
 * <pre>{@code
 * @Length(functions = "db_put", pointer = "data", count = "size")
 * }</pre>
 */
@Documented
@Repeatable(Length.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Length {
    /** The functions' names in C. A star matches any text. */
    String[] functions();

    /** The pointer's name, or its position from 1. */
    String pointer();

    /** The count's name, or its position from 1. It counts elements, or bytes for a {@code void*}. */
    String count();

    /** Holds several. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        Length[] value();
    }
}
