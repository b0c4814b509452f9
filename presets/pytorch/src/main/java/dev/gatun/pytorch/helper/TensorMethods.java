package dev.gatun.pytorch.helper;

import dev.gatun.pytorch.DeviceType;
import dev.gatun.pytorch.ScalarType;
import dev.gatun.pytorch.Tensor;
import dev.gatun.pytorch.TensorBase;
import dev.gatun.runtime.NumberType;
import java.nio.Buffer;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.javacpp.indexer.Indexable;
import org.bytedeco.javacpp.indexer.Indexer;

/** The methods of {@link Tensor} that are written in Java. An array is a copy, row by row, from any device and dtype. */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // As in JavaCPP, the caller names the type.
public interface TensorMethods extends Indexable {
    default long[] shape() {
        return self().sizes().vec().get();
    }

    /**
     * Makes this object stand for another tensor, as {@code a = b} does in C++. There {@code t[0] = row} writes to {@code t}
     * instead, because {@code t[0]} is a temporary. Java cannot tell the two apart, so a result that shares its memory refuses.
     */
    default Tensor put(Tensor other) {
        Tensor self = self();
        if (self.referenceCount() >= 0
                && self.defined()
                && self.has_storage()
                && self.storage().use_count() > 1) {
            throw new UnsupportedOperationException(
                    "This tensor shares its memory. Write to that with copy_(other), or assign the Java variable.");
        }
        return self.put((TensorBase) other);
    }

    default float[] toFloatArray() {
        return copy(
                ScalarType.Float,
                float[]::new,
                (dense, array) -> dense.data_ptr_float().get(array));
    }

    default double[] toDoubleArray() {
        return copy(
                ScalarType.Double,
                double[]::new,
                (dense, array) -> dense.data_ptr_double().get(array));
    }

    default long[] toLongArray() {
        return copy(
                ScalarType.Long,
                long[]::new,
                (dense, array) -> dense.data_ptr_long().get(array));
    }

    default int[] toIntArray() {
        return copy(
                ScalarType.Int,
                int[]::new,
                (dense, array) -> dense.data_ptr_int().get(array));
    }

    default byte[] toByteArray() {
        return copy(
                ScalarType.Byte,
                byte[]::new,
                (dense, array) -> dense.data_ptr_uchar().get(array));
    }

    /** Returns an indexer of the dtype, which reads and writes a tensor on the CPU and keeps its memory alive. */
    default <I extends Indexer> I createIndexer() {
        return createIndexer(true);
    }

    @Override
    default <I extends Indexer> I createIndexer(boolean direct) {
        Tensor rows = self().dim() == 0 ? self().view(1) : self();
        return (I) numberType()
                .indexer(data(), rows.shape(), rows.strides().vec().get(), direct)
                .indexable(this);
    }

    /** Likewise a direct buffer, for a contiguous tensor. */
    default <B extends Buffer> B createBuffer() {
        if (!self().is_contiguous()) {
            throw new IllegalStateException("A buffer has no strides. Call contiguous() first, or createIndexer().");
        }
        return (B) numberType().buffer(data(), new long[] {self().numel()}, new long[] {1});
    }

    private <A> A copy(ScalarType dtype, IntFunction<A> allocate, BiConsumer<Tensor, A> read) {
        int count = Math.toIntExact(self().numel());
        A array = allocate.apply(count);
        try (PointerScope scope = new PointerScope()) {
            if (count > 0) {
                read.accept(
                        self().detach().to(DeviceType.CPU, dtype).resolve_neg().contiguous(), array);
            }
        }
        return array;
    }

    /** A second tensor holds a count on the storage, so the memory outlasts this one's closing. */
    private Pointer data() {
        if (!self().is_cpu() || self().numel() == 0) {
            throw new IllegalStateException(
                    self().is_cpu()
                            ? "This tensor is empty"
                            : "Java cannot reach this device's memory. Call cpu() first.");
        }
        return self().detach().<Tensor>retainReference().data_ptr();
    }

    private NumberType numberType() {
        return switch (self().scalar_type()) {
            case Bool -> NumberType.BOOLEAN;
            case Byte -> NumberType.UNSIGNED_BYTE;
            case Char -> NumberType.BYTE;
            case Short -> NumberType.SHORT;
            case Int -> NumberType.INT;
            case Long -> NumberType.LONG;
            case Half -> NumberType.HALF;
            case BFloat16 -> NumberType.BFLOAT16;
            case Float -> NumberType.FLOAT;
            case Double -> NumberType.DOUBLE;
            default ->
                throw new IllegalStateException(
                        "Java has no type for " + self().scalar_type() + ". Convert it with to().");
        };
    }

    private Tensor self() {
        return (Tensor) this;
    }
}
