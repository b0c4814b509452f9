/** The pipeline: read, map, {@code NAME.api}, emit, build. */
@NullMarked
package dev.gatun;

import org.jspecify.annotations.NullMarked;
