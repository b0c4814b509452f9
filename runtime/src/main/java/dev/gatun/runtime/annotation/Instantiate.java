package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Binds instances of templates. Those that a bound signature uses are bound without it.
 *
 * <pre>{@code
 * @Instantiate({"ns::Box<float>", "ns::read<int>"})
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Instantiate {
    /**
     * Each is a class ({@code ns::Box<float>}), a function ({@code ns::f<int>}) or a call ({@code ns::Layer(int,
     * int)}).
     */
    String[] value();
}
