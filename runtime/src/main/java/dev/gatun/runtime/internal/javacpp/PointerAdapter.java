package dev.gatun.runtime.internal.javacpp;

import dev.gatun.runtime.internal.lifetimes.Addresses;
import dev.gatun.runtime.internal.lifetimes.Buffers;
import dev.gatun.runtime.internal.lifetimes.CHandles;
import dev.gatun.runtime.internal.lifetimes.Source;
import dev.gatun.runtime.internal.lifetimes.Sources;
import dev.gatun.runtime.internal.lifetimes.Wrapper;
import dev.gatun.runtime.internal.lifetimes.WrapperFactory;
import dev.gatun.runtime.internal.lifetimes.WrapperType;
import dev.gatun.runtime.internal.lifetimes.Wrappers;
import java.nio.ByteBuffer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerScope;
import org.jspecify.annotations.Nullable;

/** Gives the methods of JavaCPP's {@link Pointer} their meaning for an object whose lifetime Gatun manages. */
public abstract class PointerAdapter extends Wrapper {
    /** The scope that took this object when it was made, until any count is dropped. */
    private @Nullable PointerScope scope;

    @SuppressWarnings("this-escape") // Only to set a field of Pointer's.
    protected PointerAdapter(WrapperType<?> type) {
        super(type, KeepAlivePointer.template());
        KeepAlivePointer.mark(this);
    }

    final void joinScope() {
        if (scope == null && PointerScope.getInnerScope() != null) {
            scope = Scopes.attach(this);
        }
    }

    /** Only this frees a C handle: programs for JavaCPP call the other ways to let go on what C still uses. */
    @Override
    public void close() {
        if (CHandles.isHandle(this)) {
            CHandles.close(this);
        } else {
            super.close();
        }
    }

    @Override
    public void setNull() {
        Wrappers.revive(this);
        super.setNull();
    }

    @Override
    public boolean releaseReference() {
        try {
            return Wrappers.release(this) && Wrappers.close(this);
        } catch (Throwable failure) {
            Scopes.releaseFailed(scope, failure);
            return true;
        } finally {
            if (scope != null) {
                scope = null;
            }
        }
    }

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <P extends Pointer> P retainReference() {
        Wrappers.retain(this);
        return (P) this;
    }

    @Override
    public int referenceCount() {
        return Wrappers.referenceCount(this);
    }

    /** Frees the object whatever its reference count or, given false, only keeps the collector from doing so. */
    @Override
    public void deallocate(boolean deallocate) {
        if (deallocate) {
            Wrappers.close(this);
        } else {
            Wrappers.leaveToClose(this);
        }
    }

    @Override
    public int sizeof() {
        return Math.toIntExact(Math.max(1, Wrappers.typeOf(this).size()));
    }

    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <P extends Pointer> P position(long position) {
        if (position != 0 && capacity <= 1) {
            requireIndexable("position");
        }
        return super.position(position);
    }

    /** Returns the element {@code i} places after the current one, borrowed from this object. */
    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <P extends Pointer> P getPointer(long i) {
        if (i != 0 && capacity <= 1) {
            requireIndexable("getPointer");
        }
        return (P) WrapperFactory.element(this, i);
    }

    @Override
    public <P extends Pointer> P getPointer(Class<P> as, long i) {
        if (Wrapper.class.isAssignableFrom(as)) {
            WrapperType<?> other = WrapperType.of(as);
            return as.cast(WrapperFactory.borrowFrom(other, Addresses.of(this) + i * other.size(), this));
        }
        return BorrowedPointers.of(super.getPointer(as, i), owners());
    }

    @Override
    public @Nullable ByteBuffer asByteBuffer() {
        return Buffers.keeping(super.asByteBuffer(), owners());
    }

    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <P extends Pointer> P fill(int b) {
        return fillBytes(b);
    }

    /** JavaCPP's would go through {@code fill}, which a generated class may forward to C++. */
    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <P extends Pointer> P zero() {
        return fillBytes(0);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    private <P extends Pointer> P fillBytes(int b) {
        requireTrivial("zero or fill");
        Addresses.of(this);
        return super.fill(b);
    }

    /** Always throws: a missing {@code operator=} must not turn into a copy of bytes. */
    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <P extends Pointer> P put(Pointer p) {
        throw new UnsupportedOperationException(Wrappers.typeOf(this).name()
                + " has no operator= that takes this argument, and no put or _put that does");
    }

    private void requireIndexable(String operation) {
        if (!Wrappers.isIndexable(this)) {
            throw new UnsupportedOperationException(operation + " needs an array, and this "
                    + Wrappers.typeOf(this).name() + " is opaque or a single object");
        }
    }

    private void requireTrivial(String operation) {
        if (!Wrappers.typeOf(this).has(WrapperType.TRIVIAL)) {
            throw new UnsupportedOperationException(operation + " needs a trivial type, and "
                    + Wrappers.typeOf(this).name() + " is not");
        }
    }

    /** As in JavaCPP, a plain {@code Pointer} equals whatever lies at its address, and null equals a null pointer. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Wrapper object
                ? this == object || Wrappers.areSameObject(this, object)
                : super.equals(other);
    }

    @Override
    public int hashCode() {
        return Wrappers.hashOf(this);
    }

    @Override
    public String toString() {
        return Wrappers.typeOf(this).name()
                + (Wrappers.isClosed(this) ? "[closed]" : "[address=0x" + Long.toHexString(address) + "]");
    }

    private Source[] owners() {
        return Sources.ofAddress().add(this, false).toArray();
    }
}
