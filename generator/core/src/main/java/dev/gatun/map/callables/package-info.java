/** What the parts of mapping hand one another: things to call, the Java forms of a parameter, and refusals. */
@NullMarked
package dev.gatun.map.callables;

import org.jspecify.annotations.NullMarked;
