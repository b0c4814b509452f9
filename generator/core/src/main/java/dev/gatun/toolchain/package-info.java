/**
 * Finds the compiler for a target and speaks its dialect. libclang reads headers with that compiler's own search list
 * and macros, so that both see the same declarations.
 */
@NullMarked
package dev.gatun.toolchain;

import org.jspecify.annotations.NullMarked;
