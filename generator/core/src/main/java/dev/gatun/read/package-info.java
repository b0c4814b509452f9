/**
 * Reads headers with libclang.
 *
 * <p>The headers are parsed once and saved as a precompiled header. Whatever their syntax tree does not show (the
 * members of a template instance, the value of a macro, the function that a call picks) is asked as a <em>probe</em>: a
 * few lines of C++, parsed in rounds on top of the precompiled header. An answer may ask more, until nothing is new.
 */
@NullMarked
package dev.gatun.read;

import org.jspecify.annotations.NullMarked;
