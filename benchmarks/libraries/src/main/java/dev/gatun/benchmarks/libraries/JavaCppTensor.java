package dev.gatun.benchmarks.libraries;

import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;

/** Ends after its first addition. */
public final class JavaCppTensor {
    private JavaCppTensor() {}

    public static void main(String[] arguments) {
        Tensor ones = torch.ones(new long[] {2, 2});
        System.out.println(ones.add(ones).sum().item_float());
    }
}
