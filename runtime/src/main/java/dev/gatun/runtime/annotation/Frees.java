package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** These functions free the handles of a C type, and {@code close()} calls the first. Naming none says that no function does. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Frees.List.class)
public @interface Frees {
    /** The name of the struct, or of its typedef. */
    String type();

    /** The names of the functions, each of which takes only a pointer to the struct or the address of one. */
    String[] functions();

    /** What the compiler wraps repeated uses in. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        Frees[] value();
    }
}
