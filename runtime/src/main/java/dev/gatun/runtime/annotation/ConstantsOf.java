package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Binds only the enumerators of some headers, and their macros that are numbers. It suits an old interface whose
 * constants are still in use.
 *
 * <pre>{@code
 * @ConstantsOf("types_c.h")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ConstantsOf {
    /** The ends of the headers' paths. The preset must include each, directly or through another header. */
    String[] value();
}
