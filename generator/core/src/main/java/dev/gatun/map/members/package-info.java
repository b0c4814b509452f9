/** Turns the functions, fields and constants that the headers declare into callables and constants. */
@NullMarked
package dev.gatun.map.members;

import org.jspecify.annotations.NullMarked;
