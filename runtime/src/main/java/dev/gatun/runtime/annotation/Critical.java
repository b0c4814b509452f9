package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that functions are short, and never block or call back into Java. Calls are then cheaper, since they skip the
 * JVM's change of thread state.
 *
 * <pre>{@code
 * @Critical("ns::dot")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Critical {
    /** The qualified names of the functions. */
    String[] value();
}
