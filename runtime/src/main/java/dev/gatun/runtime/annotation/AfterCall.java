package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Has generated methods hand their result to Java of your own, and return what that returns. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(AfterCall.List.class)
public @interface AfterCall {
    /** Java methods, as {@code Class.method(Type, Type)}, where a star stands for any text. */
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
