package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Asks CMake which folders, macros, libraries and language standard the headers need.
 *
 * <pre>{@code
 * @CMake(value = "tolls", project = "native")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface CMake {
    /** The targets, such as {@code risk::core}. Where the package has another name, write {@code PACKAGE=TARGET}. */
    String[] value();

    /**
     * The folder of your own {@code CMakeLists.txt}. Gatun then builds the targets, and looks for no installed
     * package.
     */
    String project() default "";

    /** Variables for CMake, each {@code NAME=VALUE}. */
    String[] options() default {};
}
