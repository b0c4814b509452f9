/**
 * Gives out Java names. C++ has namespaces and case-sensitive files where Java has one package, so names compete: those
 * of an earlier API file come first, then the declaration in the shallowest namespace.
 */
@NullMarked
package dev.gatun.map.names;

import org.jspecify.annotations.NullMarked;
