/**
 * The Java style. {@link dev.gatun.map.style.Restyling} has the steps. Each {@link dev.gatun.map.style.Rule} fills in a part of a C
 * function's {@link dev.gatun.map.style.Shape}.
 */
@NullMarked
package dev.gatun.map.style;

import org.jspecify.annotations.NullMarked;
