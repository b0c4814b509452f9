package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Chooses between the names and shapes of the headers, and those of Java. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Style {
    /** {@code java} or {@code plain}. With no annotation, a library has the style of its API file, and at first the plain one. */
    String value();

    /** What the names start with, if Gatun cannot tell. */
    String[] prefixes() default {};
}
