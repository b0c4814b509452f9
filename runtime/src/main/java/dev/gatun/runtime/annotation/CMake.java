package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Has CMake say which folders, definitions, standard and libraries the headers need. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface CMake {
    /** The targets, such as {@code risk::core}. Where the package has another name, write {@code PACKAGE=TARGET}. */
    String[] value();

    /** The folder of a {@code CMakeLists.txt} that has the targets. Gatun builds them, and looks for no package. */
    String project() default "";

    /** Variables for CMake, each {@code NAME=VALUE}. */
    String[] options() default {};
}
