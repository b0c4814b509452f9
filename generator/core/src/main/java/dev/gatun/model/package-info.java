/**
 * The Java API with the C++ that it calls, as plain records. Every decision has been made by now: emitters only print
 * these, and {@code format} stores them. Nothing here is source text, and no name here is part of a file format.
 */
@NullMarked
package dev.gatun.model;

import org.jspecify.annotations.NullMarked;
