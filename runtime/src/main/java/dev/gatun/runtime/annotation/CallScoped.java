package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that functions call their function pointers only until they return, so the callbacks are freed then.
 *
 * <pre>{@code
 * @CallScoped("inflateBack")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface CallScoped {
    /** The qualified names of the functions. */
    String[] value();
}
