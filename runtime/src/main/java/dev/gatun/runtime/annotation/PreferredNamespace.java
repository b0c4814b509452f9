package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * When names of several namespaces clash in Java, keeps those of these namespaces unchanged.
 *
 * <pre>{@code
 * @PreferredNamespace("ns")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface PreferredNamespace {
    /** The qualified namespaces. Those nested in them are not included. */
    String[] value();
}
