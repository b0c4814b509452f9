/**
 * Chooses the instances of templates to bind, since Java can call only code that has been compiled.
 *
 * <p>An instance is bound if the headers instantiate it explicitly, if the user names it, or if a function template
 * accepts a type that is bound anyway. Given {@code template <class T> T sum(const Box<T>&)} and a bound {@code
 * Box<int>}, a probe calls {@code sum} with that box, and the function that clang picks is read like any other.
 */
@NullMarked
package dev.gatun.read.templates;

import org.jspecify.annotations.NullMarked;
