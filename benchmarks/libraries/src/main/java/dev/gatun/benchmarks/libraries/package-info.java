/** Programs over real libraries, each with Gatun's preset and with JavaCPP's. Their twins in C++ are in {@code src/main/cpp}. */
@NullMarked
package dev.gatun.benchmarks.libraries;

import org.jspecify.annotations.NullMarked;
