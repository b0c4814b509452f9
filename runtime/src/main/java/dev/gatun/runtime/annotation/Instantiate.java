package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Binds template instances that no bound signature uses. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Instantiate {
    /** Each a class ({@code ns::Box<float>}), a function ({@code ns::f<int>}) or a call ({@code ns::Layer(int, int)}). */
    String[] value();
}
