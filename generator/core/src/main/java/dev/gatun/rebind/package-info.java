/**
 * Tells how far a change to the headers can reach, so that a rebind keeps the trials and the objects beyond that.
 *
 * <p>It compares the headers' text after the preprocessor, where comments and line numbers are gone. Only two kinds of
 * change are known to be local: another body for a plain function, and a new one under a name that is new. Any other
 * may reach everything.
 */
@NullMarked
package dev.gatun.rebind;

import org.jspecify.annotations.NullMarked;
