/** The Maven goal. It runs on Java 17 and only passes parameters on: the generator does the work, in its own JVM. */
@NullMarked
package dev.gatun.maven;

import org.jspecify.annotations.NullMarked;
