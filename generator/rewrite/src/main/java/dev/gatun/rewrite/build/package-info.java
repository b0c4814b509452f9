/** Moves the dependencies and the plugin in Maven's and Gradle's build files. */
@NullMarked
package dev.gatun.rewrite.build;

import org.jspecify.annotations.NullMarked;
