package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks generated classes or methods as deprecated, so that editors rank them last. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Deprecates.List.class)
public @interface Deprecates {
    /** Java classes, or methods as {@code Class.method(Type, Type)}, where a star stands for any text. */
    String[] value();

    /** What the Javadoc says. */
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
