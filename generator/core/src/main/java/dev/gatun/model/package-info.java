/**
 * The Java API with the C++ that it calls, and its text form, {@code NAME.api}. Every decision has been made by now, so
 * emitters only print. The file stores these records by their names and components, which are part of its format.
 */
@NullMarked
package dev.gatun.model;

import org.jspecify.annotations.NullMarked;
