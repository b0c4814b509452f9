/** The kinds of type in the C++ standard library, one class each. {@link dev.gatun.map.standard.StandardMappings} lists them. */
@NullMarked
package dev.gatun.map.standard;

import org.jspecify.annotations.NullMarked;
