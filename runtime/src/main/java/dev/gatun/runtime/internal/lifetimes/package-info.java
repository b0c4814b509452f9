/**
 * Who owns each native object, what keeps it alive, and when it is destroyed. A {@code Wrapper} is the Java object, and
 * a {@code Claim} is the record that Java owns the C++ one, which outlives the wrapper.
 */
@NullMarked
package dev.gatun.runtime.internal.lifetimes;

import org.jspecify.annotations.NullMarked;
