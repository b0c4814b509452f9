/**
 * libclang through the Foreign Function API. Nothing here knows about bindings.
 *
 * <p>{@link dev.gatun.clang.TranslationUnit} parses a file, and {@link dev.gatun.clang.Cursor} and {@link
 * dev.gatun.clang.Type} walk its syntax tree. They are thin wrappers over {@code ClangApi}, which declares each C
 * function once, and {@code CStruct}, which declares each struct. To use another function of libclang, add a line to
 * {@code ClangApi}: a test compares every declaration with libclang's own headers.
 *
 * <p>The library comes from a jar on the class path, which {@link dev.gatun.clang.Libclang} unpacks on first use.
 */
@NullMarked
package dev.gatun.clang;

import org.jspecify.annotations.NullMarked;
