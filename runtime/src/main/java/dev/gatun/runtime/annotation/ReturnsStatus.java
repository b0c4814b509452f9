package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * In Java style, says that functions return a status. A failure throws.
 *
 * <pre>{@code
 * @ReturnsStatus(functions = "sqlite3_step", success = {"SQLITE_ROW", "SQLITE_DONE"})
 * }</pre>
 */
@Documented
@Repeatable(ReturnsStatus.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ReturnsStatus {
    /** The functions' names in C. A star matches any text. */
    String[] functions();

    /**
     * What means success: constants or numbers, {@code nonnegative}, {@code nonzero}, {@code nonnull}, or the name of
     * a function that recognises an error. With none, it is zero, true, or a pointer that is not null.
     */
    String[] success() default {};

    /** Holds several. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        ReturnsStatus[] value();
    }
}
