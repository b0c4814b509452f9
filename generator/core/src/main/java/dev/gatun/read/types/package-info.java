/**
 * Converts clang's types to the generator's own, which outlive the translation unit.
 *
 * <p>The result must be the same on every platform, and code at global scope must be able to spell it. Clang's types
 * promise neither: {@code int64_t} becomes {@code long} or {@code long long} inside a template, and a struct may have
 * no name. So the readers here restore typedefs, and build qualified names themselves.
 */
@NullMarked
package dev.gatun.read.types;

import org.jspecify.annotations.NullMarked;
