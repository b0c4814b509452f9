/** Builds the presets of a Maven project: from a committed API file, into folders that Maven compiles and packs. */
@NullMarked
package dev.gatun.project;

import org.jspecify.annotations.NullMarked;
