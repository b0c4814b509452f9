/** Stub libraries: they define what a library declares, so that its users link and load without it. */
@NullMarked
package dev.gatun.stub;

import org.jspecify.annotations.NullMarked;
