package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Treats a library's own reference-counting pointer like {@code std::shared_ptr}.
 *
 * <pre>{@code
 * @SmartPointer(value = "ns::Ref", retain = "share")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(SmartPointer.List.class)
public @interface SmartPointer {
    /** The qualified names of the class templates, with no arguments. */
    String[] value();

    /**
     * For a pointer whose count is in the object: the static member that makes a new reference from a raw pointer, or
     * the template's simple name if its constructor does. With it, you can pass objects that Java made, and those of a
     * subclass.
     */
    String retain() default "";

    /** Holds a repeated {@link SmartPointer}. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        /** The repeated annotations. */
        SmartPointer[] value();
    }
}
