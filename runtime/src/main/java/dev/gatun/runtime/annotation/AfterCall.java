package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Passes the result of generated methods through a static method of your own. They return what that method returns.
 *
 * <pre>{@code
 * @AfterCall(methods = "core.view(*", value = "geo.helper.Views.keep")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(AfterCall.List.class)
public @interface AfterCall {
    /** The Java methods, each as {@code Class.method(Type, Type)}. A star matches any text. */
    String[] methods();

    /** The qualified name of a static method that takes the result, and the arguments as an {@code Object[]}. */
    String value();

    /** Holds a repeated {@link AfterCall}. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        /** The repeated annotations. */
        AfterCall[] value();
    }
}
