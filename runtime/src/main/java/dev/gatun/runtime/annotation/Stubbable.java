package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that a linked library, or a part of this one, needs CUDA. It is real in the {@code -cuda} classifier, and a
 * stub in the others.
 *
 * <pre>{@code
 * @Stubbable(headers = "gpu.hpp")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Stubbable.List.class)
public @interface Stubbable {
    /** Its name in {@code @Platform(link)}. None means the part that the preset's {@code .cu} files define. */
    String library() default "";

    /** The version in the real library's soname: {@code 13} for {@code libNAME.so.13}. */
    String version() default "";

    /** The real library's file name on Windows, if that is not {@code NAME.dll}. */
    String dll() default "";

    /** The headers that declare it. None means all that the preset binds. */
    String[] headers() default {};

    /** What a stubbed C function returns to native callers: an integer, or the name of a constant. */
    String returns() default "-1";

    /** Whether the {@code -cuda} jar holds the real library. Otherwise the machine that runs it must have it. */
    boolean bundled() default false;

    /** What the compiler wraps repeated uses in. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        Stubbable[] value();
    }
}
