/**
 * Reads single declarations: functions, variables, enums and macros.
 *
 * <p>A reader takes what it can from the cursor, and asks a probe for the rest, such as a constant's value or the type
 * behind {@code auto}. It adds the result to the builder, and puts the types that it met on the worklist.
 */
@NullMarked
package dev.gatun.read.declarations;

import org.jspecify.annotations.NullMarked;
