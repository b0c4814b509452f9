package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * In Java style, names the functions that give the message of a failure. Gatun asks the first whose argument the
 * failed call can supply.
 *
 * <pre>{@code
 * @ErrorText({"sqlite3_errmsg", "sqlite3_errstr"})
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ErrorText {
    /** The functions. Each takes the status, a handle or nothing, and returns text or a struct with a message. */
    String[] value();
}
