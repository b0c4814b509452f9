/**
 * Lists what the headers declare and leave for a library to define.
 *
 * <p>The native build uses the list to tell a function that the library lacks from a mistake of its own. Stubs use it
 * to define everything that a missing library would. Neither needs probes, or anything that was bound.
 */
@NullMarked
package dev.gatun.read.symbols;

import org.jspecify.annotations.NullMarked;
