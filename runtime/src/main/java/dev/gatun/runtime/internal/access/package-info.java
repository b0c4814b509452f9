/**
 * What the runtime needs of the JVM to reach native code: calls, memory and libraries, on each version of Java. It knows
 * nothing of bindings.
 */
@NullMarked
package dev.gatun.runtime.internal.access;

import org.jspecify.annotations.NullMarked;
