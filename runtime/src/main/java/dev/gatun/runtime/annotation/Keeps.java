package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that functions still use an argument after they return, so Java keeps it alive. It keeps no other.
 *
 * <pre>{@code
 * @Keeps(functions = "deflateSetHeader", parameters = "head")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Keeps.List.class)
public @interface Keeps {
    /** The qualified names of the functions. */
    String[] functions();

    /** The names of the parameters, as the header has them. An empty list means all. */
    String[] parameters();

    /** What the compiler wraps repeated uses in. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        Keeps[] value();
    }
}
