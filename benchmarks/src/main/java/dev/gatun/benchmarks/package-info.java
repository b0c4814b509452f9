/** The same native calls through Gatun, JavaCPP, SWIG and the Foreign Function API by hand. */
@NullMarked
package dev.gatun.benchmarks;

import org.jspecify.annotations.NullMarked;
