/**
 * Calls from C++ into Java, and what they must put off until the call beneath them returns. It knows nothing of who owns
 * an object.
 */
@NullMarked
package dev.gatun.runtime.internal.callbacks;

import org.jspecify.annotations.NullMarked;
