package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that only the thread that made an object may destroy it. The garbage collector never frees such an object, so
 * close it yourself.
 *
 * <pre>{@code
 * @ThreadBound("ns::Guard")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ThreadBound {
    /** The qualified names of the classes. */
    String[] value();
}
