/** Times each line of {@code features/table.txt}. */
@NullMarked
package dev.gatun.benchmarks.features;

import org.jspecify.annotations.NullMarked;
