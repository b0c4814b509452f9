package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that functions take over an object that they get by raw pointer. C++ deletes it, and Java no longer does.
 *
 * <pre>{@code
 * @Consumes(functions = "ns::Tree::add", parameters = "node")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Consumes.List.class)
public @interface Consumes {
    /** The qualified names of the functions. */
    String[] functions();

    /** The names of the parameters, as the header has them. */
    String[] parameters();

    /** What the compiler wraps repeated uses in. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        Consumes[] value();
    }
}
