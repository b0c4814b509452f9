package dev.gatun.runtime.glue;

import org.bytedeco.javacpp.Pointer;

/**
 * Keeps {@code new Foo(foo)} from compiling for a struct of C, since C++ would copy it and JavaCPP would not. The struct
 * implements this and has a constructor that takes it, so javac cannot choose between that and the cast, and names both.
 * The program must write {@code Foo.copyOf(foo)} or {@code Foo.wrap(foo)}.
 */
public interface CopyOfOrWrap<T> {
    /** The parameter of a third constructor, which settles the choice for {@code new Foo(null)}. */
    final class Null<T> extends Pointer implements CopyOfOrWrap<T> {
        private Null() {}
    }
}
