/**
 * The rules that give a function's idioms a Java form, and that apply what a preset says of it. Each is a {@link
 * dev.gatun.map.callables.Pass} in a file of its own.
 */
@NullMarked
package dev.gatun.map.idioms;

import org.jspecify.annotations.NullMarked;
