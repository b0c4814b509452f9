/** Turns emitted sources into jars: compiles and links the shim, compiles the Java, packs, publishes and runs. */
@NullMarked
package dev.gatun.build;

import org.jspecify.annotations.NullMarked;
