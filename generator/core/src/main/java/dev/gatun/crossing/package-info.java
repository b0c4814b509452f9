/**
 * How each kind of value crosses between Java and C++. A crossing pairs one Java type with one C++ type, and is plain
 * data: {@code emit.JavaWords} prints its Java side and {@code thunk.CppWords} its C++ side.
 *
 * <p>A value always crosses as one 64-bit word. So crossings nest: an optional of an array of strings is three records,
 * and needs no code of its own.
 */
@NullMarked
package dev.gatun.crossing;

import org.jspecify.annotations.NullMarked;
