/**
 * Calls from Java through a shim's table, the blocks that carry their data, and the failures that come back. The handles
 * by which C++ refers to Java objects are here because a failure may carry one.
 */
@NullMarked
package dev.gatun.runtime.internal.calls;

import org.jspecify.annotations.NullMarked;
