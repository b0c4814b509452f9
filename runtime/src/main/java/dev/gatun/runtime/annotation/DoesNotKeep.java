package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** These functions do not keep an argument after they return, though the class has a place for one like it. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(DoesNotKeep.List.class)
public @interface DoesNotKeep {
    /** The qualified names of the functions. */
    String[] functions();

    /** The names of the parameters, as the header has them. With none, their results keep nothing either. */
    String[] parameters() default {};

    /** What the compiler wraps repeated uses in. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        DoesNotKeep[] value();
    }
}
