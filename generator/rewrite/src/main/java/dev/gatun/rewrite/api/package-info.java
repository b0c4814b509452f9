/** What Gatun's presets declare, as the recipe looks it up. The build writes it into resources of this package. */
@NullMarked
package dev.gatun.rewrite.api;

import org.jspecify.annotations.NullMarked;
