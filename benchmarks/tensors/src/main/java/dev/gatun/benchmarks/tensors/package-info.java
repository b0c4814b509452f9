/** Gatun's preset for PyTorch beside JavaCPP's, on the same binaries. */
@NullMarked
package dev.gatun.benchmarks.tensors;

import org.jspecify.annotations.NullMarked;
