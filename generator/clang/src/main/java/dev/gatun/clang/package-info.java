/** libclang through the Foreign Function API, and nothing else. */
@NullMarked
package dev.gatun.clang;

import org.jspecify.annotations.NullMarked;
