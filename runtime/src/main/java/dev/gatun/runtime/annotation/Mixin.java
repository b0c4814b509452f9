package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds methods of your own to generated classes. Your code is compiled with those classes, so it can use them.
 *
 * <pre>{@code
 * @Mixin(into = "Image", value = "geo.helper.ImageMethods")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Mixin.List.class)
public @interface Mixin {
    /** The Java names of the classes, without their packages. */
    String[] into();

    /** The qualified name of an interface for them to implement, or of a class for a global class to extend. */
    String value();

    /** Holds a repeated {@link Mixin}. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        /** The repeated annotations. */
        Mixin[] value();
    }
}
