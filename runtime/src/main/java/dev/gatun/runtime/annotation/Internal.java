package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Binds a namespace only as far as the rest reaches it, like a header that was not named. Skipping it would also lose
 * every function whose signature mentions one of its types.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Internal {
    /** Each a qualified namespace, or a simple name that stands for every namespace of that name. */
    String[] value();
}
