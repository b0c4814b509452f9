package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the functions that free a C handle, where Gatun cannot tell. {@code close()} calls the first.
 *
 * <pre>{@code
 * @Frees(type = "txn", functions = {"txn_abort", "txn_commit"})
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Frees.List.class)
public @interface Frees {
    /** The name of the struct, or of its typedef. */
    String type();

    /**
     * The functions. Each takes only a pointer to the struct, or the address of one. An empty list says that nothing
     * frees it.
     */
    String[] functions();

    /** What the compiler wraps repeated uses in. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        Frees[] value();
    }
}
