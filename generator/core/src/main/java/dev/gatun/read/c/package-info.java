/**
 * Prints C++ declarations for C headers that C++ rejects, or takes to mean something else. The rest of Gatun then reads
 * and compiles those, and no C++ compiler sees the headers.
 *
 * <p>The declarations come from clang's syntax tree of the C, so they hold no expression and no macro call. What the
 * headers <em>define</em>, which is bodies and variables, is compiled in a unit of C. That unit has an <em>export</em>
 * for each, through which C++ reaches it even if it is {@code static}.
 */
@NullMarked
package dev.gatun.read.c;

import org.jspecify.annotations.NullMarked;
