package dev.gatun.pytorch.helper;

import dev.gatun.pytorch.Tensor;
import dev.gatun.pytorch.global.torch;
import java.lang.ref.Reference;
import org.bytedeco.javacpp.Pointer;

/** The functions of {@code torch} that are written in Java. Each {@code tensor} copies its values, row by row, into that shape. */
public class TorchFunctions {
    protected TorchFunctions() {}

    public static Tensor tensor(float[] values, long... shape) {
        return shaped(torch.tensor(values), shape);
    }

    public static Tensor tensor(double[] values, long... shape) {
        return shaped(torch.tensor(values), shape);
    }

    public static Tensor tensor(long[] values, long... shape) {
        return shaped(torch.tensor(values), shape);
    }

    public static Tensor tensor(int[] values, long... shape) {
        return shaped(torch.tensor(values), shape);
    }

    public static Tensor tensor(byte[] values, long... shape) {
        return shaped(torch.tensor(values), shape);
    }

    /** For generated code: has the storage of what {@code from_blob} returns keep the memory that it was given. */
    @SuppressWarnings("ReachabilityFenceUsage") // The lambda is there only to hold the memory.
    public static Tensor $keepBlob(Tensor tensor, Object[] arguments) {
        Object memory = arguments[0];
        // A pointer that counts its references is in a PointerScope, which must leave it to the tensor.
        if (memory instanceof Pointer pointer && pointer.referenceCount() > 0) {
            torch.when_freed(tensor, pointer.<Pointer>retainReference()::releaseReference);
        } else {
            torch.when_freed(tensor, () -> Reference.reachabilityFence(memory));
        }
        return tensor;
    }

    private static Tensor shaped(Tensor flat, long[] shape) {
        try (flat) {
            return flat.view(shape);
        }
    }
}
