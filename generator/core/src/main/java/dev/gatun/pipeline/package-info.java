/**
 * The one way from headers to a published binding. {@code Pipeline.run} has every stage in order: plan, read, settle the
 * API, emit and build, publish.
 *
 * <p>{@code gatun bind} and build tools differ in three policies. An {@code ApiPolicy} says what {@code NAME.api} is to a
 * reading, an {@code Output} says where results go, and a {@code CudaMode} says when CUDA is real.
 */
@NullMarked
package dev.gatun.pipeline;

import org.jspecify.annotations.NullMarked;
