/** The C++ for each part of the model. The mapper has the compiler try it, and the emitter prints the same text. */
@NullMarked
package dev.gatun.thunk;

import org.jspecify.annotations.NullMarked;
