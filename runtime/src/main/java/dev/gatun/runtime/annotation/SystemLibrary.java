package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Leaves libraries that the linked ones need to the user's machine, where they are not on the link path to be bundled. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SystemLibrary {
    /** The names that the loader asks for, such as {@code libGL.so.1}. */
    String[] value();
}
