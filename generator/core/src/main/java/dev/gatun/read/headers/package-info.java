/**
 * Parses the headers that the user named, and decides which of the files that they include are bound too.
 *
 * <p>C headers are read as C++, because the shim that calls them is C++. Where that fails, they are tried again with
 * more help each time: inside {@code extern "C"}, then with C++'s keywords renamed, and at last with the bodies of
 * their static functions moved to a file of C.
 */
@NullMarked
package dev.gatun.read.headers;

import org.jspecify.annotations.NullMarked;
