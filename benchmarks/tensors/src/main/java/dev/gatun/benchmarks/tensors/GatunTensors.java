package dev.gatun.benchmarks.tensors;

import dev.gatun.pytorch.Tensor;
import dev.gatun.pytorch.global.torch;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Adds two tensors of four floats. As a program, it does so once. */
@State(Scope.Thread)
public class GatunTensors {
    private final Tensor ones = torch.ones(new long[] {2, 2});

    @Benchmark
    public void add() {
        ones.add(ones).close();
    }

    public static void main(String[] arguments) {
        Tensor ones = new GatunTensors().ones;
        System.out.println(ones.add(ones).sum().item_float());
    }
}
