/**
 * All that generated code calls. Programs do not use it directly, and it may change with the {@link
 * dev.gatun.runtime.glue.Contract} number. It converts values, and leaves the rest to {@code dev.gatun.runtime.internal}.
 *
 * <p>Every value crosses the boundary as one 64-bit <em>word</em>: a number, the bits of a float, an address, or the
 * address of a <em>block</em>. A block is a release function, a count and a payload. Java's blocks lie in a {@link
 * dev.gatun.runtime.glue.Frame}; native ones are read and then released. So a few shapes of call serve every function,
 * and kinds of values nest freely. The C++ half of each layout is in the generator's support headers.
 */
@NullMarked
package dev.gatun.runtime.glue;

import org.jspecify.annotations.NullMarked;
