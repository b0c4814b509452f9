/**
 * Parses the headers that the user named, and decides which of the files that they include are bound too.
 *
 * <p>The readers and the shim always see C++. {@link dev.gatun.read.headers.DialectSearch} decides whether that is the
 * headers themselves, copies of them, or a translation from C.
 */
@NullMarked
package dev.gatun.read.headers;

import org.jspecify.annotations.NullMarked;
