/**
 * How each kind of value crosses between Java and C++: a file for each kind, with its Java side and its C++ side.
 *
 * <p>A value always crosses as one word. So a kind is four expressions (to and from a word, in each language), and
 * kinds nest: an optional of an array of strings needs no code of its own. {@code NAME.api} stores these records by
 * their names and components, which are therefore part of its format.
 */
@NullMarked
package dev.gatun.crossing;

import org.jspecify.annotations.NullMarked;
