/**
 * Builds the native half of a binding: prints the shim, compiles it, and tries again without what this target cannot
 * have. The package {@code emit} knows the C++ and {@code build} knows the tools; this one decides what to do when they
 * disagree.
 */
@NullMarked
package dev.gatun.shim;

import org.jspecify.annotations.NullMarked;
