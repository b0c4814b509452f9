package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Leaves out of this preset's native jars the libraries that other presets link, and those that they need. They are
 * loaded from those presets' jars, so a program has one copy of each.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Borrows {
    /** The presets. Their native jars must be on the program's class path. */
    Class<?>[] value();
}
