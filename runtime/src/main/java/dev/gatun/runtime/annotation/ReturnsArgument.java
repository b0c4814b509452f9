package dev.gatun.runtime.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that generated methods return their own argument, so the result has the type of the argument: {@code Leaf leaf
 * = tree.add(new Leaf())}. It is the argument whose class is that of the result.
 *
 * <pre>{@code
 * @ReturnsArgument("Tree.add(Node)")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ReturnsArgument {
    /** The Java methods, each as {@code Class.method(Type, Type)}. A star matches any text. */
    String[] value();
}
