/**
 * Makes the same random calls from C++ and from Java, and compares what they reach. The C++ compiler is the oracle, and
 * the Java is spelled as the manual says. Nothing here knows how the generator maps overloads.
 */
@NullMarked
package dev.gatun.tests.differential;

import org.jspecify.annotations.NullMarked;
