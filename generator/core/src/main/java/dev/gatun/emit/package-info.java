/** Prints an API as Java sources and as a C++ shim, which meet at the slots of one table. */
@NullMarked
package dev.gatun.emit;

import org.jspecify.annotations.NullMarked;
