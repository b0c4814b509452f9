package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Shares native libraries with other presets, so that a program has one copy of each. The libraries that those presets
 * link, and those that they need, stay out of this preset's native jars and are loaded from theirs.
 *
 * <pre>{@code
 * @Borrows(openblas.class)
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Borrows {
    /** The presets. Their native jars must be on the program's class path. */
    Class<?>[] value();
}
