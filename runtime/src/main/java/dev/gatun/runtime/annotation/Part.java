package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Puts what some of the headers declare in a package and a global class of its own.
 *
 * <pre>{@code
 * @Part(headers = "geo/io", target = "geo.io", global = "geo.global.io")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Part.List.class)
public @interface Part {
    /** How the headers' names start on the include path: {@code geo/io} covers {@code geo/io.h} and {@code geo/io/}. */
    String[] headers();

    /** The package of their types. */
    String target();

    /** The qualified name of the class of their functions, variables and constants. */
    String global();

    /** Holds a repeated {@link Part}. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        /** The repeated annotations. */
        Part[] value();
    }
}
