package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that parameters point to a GPU's memory, so they get no overload for a Java array.
 *
 * <pre>{@code
 * @DevicePointer(functions = "saxpy", parameters = {"x", "y"})
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(DevicePointer.List.class)
public @interface DevicePointer {
    /** The qualified names of the functions. */
    String[] functions();

    /** The names of the parameters, as the header has them. None means every pointer. */
    String[] parameters() default {};

    /** What the compiler wraps repeated uses in. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        DevicePointer[] value();
    }
}
