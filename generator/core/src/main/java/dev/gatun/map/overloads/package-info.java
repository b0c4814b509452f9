/**
 * Expands each callable into Java overloads, has the compiler try them, and settles which gets a signature that several
 * want: {@code f(int)} and {@code f(unsigned)} are both {@code f(int)} in Java.
 */
@NullMarked
package dev.gatun.map.overloads;

import org.jspecify.annotations.NullMarked;
