/**
 * {@code NAME.api}, the stored form of an API. Gatun writes format 3, and reads every format that a release has written.
 * The grammar is in {@code docs/api-file.md}.
 *
 * <p>Every word of a format is spelled out in this package, so renaming a record or a constant of the model changes no
 * file. Syntax errors are {@code IllegalArgumentException}s, which {@link dev.gatun.format.ApiFile} gives a line number.
 */
@NullMarked
package dev.gatun.format;

import org.jspecify.annotations.NullMarked;
