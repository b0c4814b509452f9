package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Binds only some declarations of the headers, and the types that they need.
 *
 * <pre>{@code
 * @Only({"ns::*Layout", "ns::Graph"})
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Only {
    /**
     * Qualified names. A star matches any part of one simple name, and a namespace or a class stands for all that is
     * in it.
     */
    String[] value();
}
