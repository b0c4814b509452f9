package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.calls.Shim;
import org.jspecify.annotations.Nullable;

/** One C++ class, as lifetimes see it. It has one implementation, so calls through it are inlined. */
public interface WrapperType<T extends Wrapper> {
    /** Its bytes may be copied, zeroed and indexed. */
    int TRIVIAL = 1;

    /** It owns nothing, and only points into other objects. */
    int REFERS = 2;

    /** Its elements may move. */
    int RESIZABLE = 4;

    /** The collector must not free it. */
    int THREAD_BOUND = 8;

    /** Only the object knows where its base lies. */
    int VIRTUAL_BASE = 16;

    /** Only the library can destroy it, so Java never owns one by itself. */
    int INDESTRUCTIBLE = 32;

    /** One that Java constructs would crash the library, so it is closed from the start. */
    int MADE_BY_LIBRARY = 64;

    /** It is there for what its destructor does, so the collector leaves it alone. */
    int GUARD = 128;

    Shim shim();

    /** Returns the first of its entries in the table. */
    int slot();

    Class<T> javaClass();

    /** Returns the type of the Java superclass. */
    @Nullable
    WrapperType<?> base();

    int traits();

    /** Returns an object of this very class, which points nowhere yet. */
    T newBlank();

    /** Likewise of the most derived bound class of the object at an address. */
    T blankFor(long address);

    /** Runs each time that Java becomes an object's owner. As a method of the object, it would show in users' Javadoc. */
    void owned(Wrapper object);

    /** Returns the type of a generated class, or of the one that a class extends. */
    static WrapperType<?> of(Class<?> generated) {
        try {
            return (WrapperType<?>) generated.getField("$TYPE").get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(generated.getName() + " is not a generated class", e);
        }
    }

    default boolean has(int trait) {
        return (traits() & trait) != 0;
    }

    default String name() {
        return javaClass().getSimpleName();
    }

    /** Returns zero for an incomplete type. */
    default long size() {
        return shim().entry(slot() + TypeSlots.SIZE);
    }

    default long destructor() {
        return shim().required(slot() + TypeSlots.DESTROY);
    }

    default boolean sharesFromThis() {
        return shim().entry(slot() + TypeSlots.SHARE_FROM_THIS) != 0;
    }
}
