package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that the caller owns the object that functions return by pointer, so Java deletes it.
 *
 * <pre>{@code
 * @OwnedResult("ns::load")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface OwnedResult {
    /** The qualified names of the functions. */
    String[] value();
}
