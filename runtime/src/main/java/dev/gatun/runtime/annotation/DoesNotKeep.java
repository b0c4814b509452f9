package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that functions do not keep an argument after they return. Use it where Gatun guesses that they do, and so keeps
 * the argument alive for too long.
 *
 * <pre>{@code
 * @DoesNotKeep(functions = "ns::Index::find", parameters = "query")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(DoesNotKeep.List.class)
public @interface DoesNotKeep {
    /** The qualified names of the functions. */
    String[] functions();

    /**
     * The names of the parameters, as the header has them. With none, neither the functions nor their results keep
     * anything.
     */
    String[] parameters() default {};

    /** What the compiler wraps repeated uses in. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        DoesNotKeep[] value();
    }
}
