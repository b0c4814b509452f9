package dev.gatun.benchmarks.libraries;

import dev.gatun.pytorch.Tensor;
import dev.gatun.pytorch.global.torch;

/** Ends after its first addition. */
public final class GatunTensor {
    private GatunTensor() {}

    public static void main(String[] arguments) {
        Tensor ones = torch.ones(new long[] {2, 2});
        System.out.println(ones.add(ones).sum().item_float());
    }
}
