package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that the caller must free the text that functions return. Java gets a {@code String}, and the original is
 * freed.
 *
 * <pre>{@code
 * @OwnedText(functions = "json_print", freedBy = "json_free")
 * }</pre>
 */
@Documented
@Repeatable(OwnedText.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface OwnedText {
    /** The qualified names of the functions. */
    String[] functions();

    /** The qualified name of the function that frees the text. */
    String freedBy() default "free";

    /** Holds several. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        OwnedText[] value();
    }
}
