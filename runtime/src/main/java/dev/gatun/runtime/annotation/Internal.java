package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Binds only those types of a namespace that other declarations use. Skipping the namespace would also lose every
 * function whose signature mentions one of them.
 *
 * <pre>{@code
 * @Internal("detail")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Internal {
    /** The namespaces. A simple name stands for every namespace of that name. */
    String[] value();
}
