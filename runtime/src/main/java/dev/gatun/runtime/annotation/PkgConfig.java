package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Asks pkg-config which folders, macros and libraries the headers need.
 *
 * <pre>{@code
 * @PkgConfig("glib-2.0")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface PkgConfig {
    /** The modules, such as {@code glib-2.0}. */
    String[] value();
}
