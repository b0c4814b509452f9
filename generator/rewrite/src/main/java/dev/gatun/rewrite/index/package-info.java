/** The step of the build that turns the presets' API files and Java sources into the recipe's resources. */
@NullMarked
package dev.gatun.rewrite.index;

import org.jspecify.annotations.NullMarked;
