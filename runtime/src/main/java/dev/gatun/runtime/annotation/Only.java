package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Binds only these declarations of the headers, and what their signatures need. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Only {
    /** Qualified names, in which a star stands for any part of one simple name. A namespace or a class stands for all in it. */
    String[] value();
}
