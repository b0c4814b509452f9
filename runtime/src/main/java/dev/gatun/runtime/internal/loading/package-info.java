/** Chooses a binding's classifier jar, extracts its libraries into JavaCPP's cache, and loads them. */
@NullMarked
package dev.gatun.runtime.internal.loading;

import org.jspecify.annotations.NullMarked;
