/**
 * All that the generator knows of CUDA: which platform has it, where toolkits are, and how nvcc is run.
 *
 * <p>What needs CUDA is real in one classifier and a stub in every other, so the machine never decides what a jar holds.
 * {@code CudaPlan} makes that choice, library by library. The native build sees only the resulting {@code NativePlan}
 * and its {@code Sdk}.
 */
@NullMarked
package dev.gatun.cuda;

import org.jspecify.annotations.NullMarked;
