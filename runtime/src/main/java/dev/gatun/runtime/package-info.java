/** The types that programs meet when they call generated bindings. */
@NullMarked
package dev.gatun.runtime;

import org.jspecify.annotations.NullMarked;
