/**
 * Asks clang about C++ that the headers do not contain.
 *
 * <p>A <em>probe</em> is a few lines of C++ and a handler. To learn what the macro {@code SIZE} is worth, for example,
 * a reader asks about {@code const auto gatun_v = SIZE;} and evaluates that variable. Starting clang is slow, so
 * probes are queued and parsed thousands to a file, in <em>rounds</em>. Each declaration and each error is traced to
 * its probe by its line number.
 */
@NullMarked
package dev.gatun.read.probes;

import org.jspecify.annotations.NullMarked;
