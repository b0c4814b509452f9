package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** In Java style, a pointer and its count are one array, buffer or string. */
@Documented
@Repeatable(Length.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Length {
    /** Their names in C, in which a star stands for any text. */
    String[] functions();

    /** Its name, or its position from 1. */
    String pointer();

    /** Likewise the number of its elements, or of its bytes if it is a {@code void*}. */
    String count();

    /** Holds several. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        Length[] value();
    }
}
