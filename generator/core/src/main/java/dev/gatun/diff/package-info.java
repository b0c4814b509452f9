/** Compares two APIs as the programs that use them would notice, and prints the result. */
@NullMarked
package dev.gatun.diff;

import org.jspecify.annotations.NullMarked;
