/** What the headers declare, in C++ terms and as plain data: the result of reading, and the input of mapping. */
@NullMarked
package dev.gatun.cpp;

import org.jspecify.annotations.NullMarked;
