package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** In Java style, these parameters are only written to, and become the result. */
@Documented
@Repeatable(Outputs.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Outputs {
    /** Their names in C, in which a star stands for any text. */
    String[] functions();

    /** Their names, or their positions from 1. */
    String[] parameters();

    /** Holds several. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        Outputs[] value();
    }
}
