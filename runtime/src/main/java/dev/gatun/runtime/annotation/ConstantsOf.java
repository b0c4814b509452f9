package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Binds only the enumerators of these headers, and their macros that are numbers, as for an old interface that lives on in its constants. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ConstantsOf {
    /** The last parts of their paths. The preset must include each, directly or not. */
    String[] value();
}
