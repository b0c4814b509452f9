/** The text of the macros that a unit defines. */
@NullMarked
package dev.gatun.read.macros;

import org.jspecify.annotations.NullMarked;
