/** What the user asked for, and how the stages answer: with progress, warnings or an {@link InputException}. */
@NullMarked
package dev.gatun.request;

import org.jspecify.annotations.NullMarked;
