package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Pinning;
import dev.gatun.runtime.internal.calls.Shim;
import dev.gatun.runtime.internal.javacpp.Scopes;
import dev.gatun.runtime.internal.lifetimes.Addresses;
import dev.gatun.runtime.internal.lifetimes.Wrapper;
import dev.gatun.runtime.internal.lifetimes.WrapperFactory;
import dev.gatun.runtime.internal.lifetimes.WrapperType;
import java.util.function.Function;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * One C++ class: turns its Java objects into addresses, and addresses into Java objects.
 *
 * @param slot the first of its entries in the table
 * @param base the type of the Java superclass
 * @param traits the constants of {@link WrapperType} that hold
 * @param blank makes an object that points nowhere yet
 */
public record NativeType<T extends NativeObject>(
        Library library,
        int slot,
        Class<T> javaClass,
        @Nullable NativeType<?> base,
        int traits,
        Function<NativeType<?>, T> blank)
        implements WrapperType<T> {
    private static final Object[] NO_ARGUMENTS = {};

    public NativeType {
        if ((traits & THREAD_BOUND) != 0) {
            Pinning.prepare();
        }
    }

    /** Returns the address of this type's part of {@code object}, for a receiver, a reference or a value. */
    public long at(T object) {
        return Addresses.at(this, object);
    }

    /** Likewise for a pointer. */
    public long atOrNull(@Nullable T object) {
        return Addresses.atOrNull(this, object);
    }

    /** Completes a Java constructor with the object that C++ made. */
    public void construct(NativeObject object, long address) {
        WrapperFactory.construct(this, object, address);
    }

    /** Wraps an object that was made with {@code new}. */
    public @Nullable T own(long address) {
        return WrapperFactory.own(this, address);
    }

    /** Wraps a block that holds one share of an object, or an array of them. */
    public @Nullable T share(long block) {
        return WrapperFactory.share(this, block);
    }

    /** Wraps a pointer or a reference that a call returned. */
    public @Nullable T borrow(long address, @Nullable NativeObject receiver, @Nullable Object... arguments) {
        return WrapperFactory.borrow(this, address, receiver, arguments);
    }

    /** Likewise with no arguments, as in a loop over a container, where an empty array for each element would show. */
    public @Nullable T borrow(long address, @Nullable NativeObject receiver) {
        return WrapperFactory.borrow(this, address, receiver, NO_ARGUMENTS);
    }

    /** Wraps another part of the same object: a base, or the outcome of a cast. */
    public @Nullable T alias(long address, @Nullable NativeObject whole) {
        return WrapperFactory.alias(this, address, whole);
    }

    public @Nullable T wrap(@Nullable Pointer pointer) {
        return WrapperFactory.wrap(this, pointer);
    }

    /** Completes JavaCPP's casting constructor. */
    public void reinterpret(NativeObject object, @Nullable Pointer pointer) {
        WrapperFactory.reinterpret(this, object, pointer);
    }

    public @Nullable T adopt(@Nullable Pointer pointer) {
        return WrapperFactory.adopt(this, pointer);
    }

    @Override
    public Shim shim() {
        return library.shim();
    }

    @Override
    public void owned(Wrapper object) {
        Scopes.join((NativeObject) object);
    }

    @Override
    public T newBlank() {
        return blank.apply(this);
    }

    @Override
    public T blankFor(long address) {
        return blank instanceof Subclasses<T> ? classAt(address).newBlank() : blank.apply(this);
    }

    /** Returns the most derived bound class of the object at an address. */
    NativeType<? extends T> classAt(long address) {
        return blank instanceof Subclasses<T> subclasses ? subclasses.classAt(this, address) : this;
    }
}
