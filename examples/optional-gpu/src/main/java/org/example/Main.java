package org.example;

import dev.gatun.runtime.NativeException;
import dev.gatun.runtime.NativeStatus;
import dev.gatun.runtime.NativeUnavailableException;
import java.util.Arrays;
import org.example.saxpy.CudaExecutor;
import org.example.saxpy.Executor;
import org.example.saxpy.FloatVector;
import org.example.saxpy.global.saxpy;

/** Runs on a GPU where there is one, and on the CPU elsewhere. */
public class Main {
    public static void main(String[] args) {
        System.out.println(NativeStatus.of(saxpy.class));

        try (Executor executor = saxpy.best_executor();
                FloatVector result = executor.axpy(2, new float[] {1, 2, 3}, new float[] {10, 20, 30})) {
            System.out.println(executor.name() + ": " + Arrays.toString(result.get()));
        }

        // A program that insists on a GPU is told why there is none.
        try (CudaExecutor gpu = new CudaExecutor(0)) {
            System.out.println(gpu.name() + " is there");
        } catch (NativeUnavailableException | NativeException e) {
            System.out.println(e);
        }
        System.out.println("Executors left on GPU 0: " + CudaExecutor.users_of(0));
    }
}
