package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks generated classes or methods as deprecated.
 *
 * <pre>{@code
 * @Deprecates(value = "Old*", because = "Use Image.")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Deprecates.List.class)
public @interface Deprecates {
    /** The Java classes, or methods as {@code Class.method(Type, Type)}. A star matches any text. */
    String[] value();

    /** The reason, for their Javadoc. */
    String because();

    /** Holds a repeated {@link Deprecates}. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        /** The repeated annotations. */
        Deprecates[] value();
    }
}
