package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * In Java style, says that functions only write to some parameters. Those become the result, as a record if there are
 * several.
 *
 * <pre>{@code
 * @Outputs(functions = "image_size", parameters = {"width", "height"})
 * }</pre>
 */
@Documented
@Repeatable(Outputs.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Outputs {
    /** The functions' names in C. A star matches any text. */
    String[] functions();

    /** The parameters' names, or their positions from 1. */
    String[] parameters();

    /** Holds several. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        Outputs[] value();
    }
}
