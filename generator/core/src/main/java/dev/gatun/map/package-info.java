/**
 * Decides what each declaration becomes in Java: its name, its types and who owns what.
 *
 * <p>Everything that can be called (a function, a field's getter, a container's method) becomes a {@code Callable},
 * which goes through the passes for idioms and lifetimes, and expands into a candidate for each Java overload. The compiler
 * tries every candidate, and only then are the survivors named, so that one that fails takes no name from one that works.
 * {@link dev.gatun.map.Mapper} has these steps in order.
 */
@NullMarked
package dev.gatun.map;

import org.jspecify.annotations.NullMarked;
