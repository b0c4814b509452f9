package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Chooses the style of the API. In Java style, a C library gets methods, enums and exceptions. In plain style, it
 * keeps the names and shapes of its headers.
 *
 * <pre>{@code
 * @Style("java")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Style {
    /**
     * {@code java} or {@code plain}. Without the annotation, a library keeps the style of its API file, and a new one
     * is plain.
     */
    String value();

    /** The prefixes of the library's names, which Java style drops. With none, Gatun infers them. */
    String[] prefixes() default {};
}
