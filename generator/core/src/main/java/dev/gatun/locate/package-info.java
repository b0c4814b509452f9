/** Finds out what a library needs, by asking pkg-config and CMake, and builds a project's own CMake library. */
@NullMarked
package dev.gatun.locate;

import org.jspecify.annotations.NullMarked;
