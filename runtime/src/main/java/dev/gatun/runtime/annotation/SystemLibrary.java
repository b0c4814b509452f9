package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names libraries that a linked library needs, and that the user's machine must supply. One that is on the link path
 * is still bundled.
 *
 * <pre>{@code
 * @SystemLibrary("libva.so.2")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SystemLibrary {
    /** The names that the loader asks for, such as {@code libGL.so.1}. */
    String[] value();
}
