/**
 * Chooses how each C++ type crosses. Numbers, pointers and ordinary classes follow the rules here. Any other kind of type
 * is a {@link dev.gatun.map.types.TypeMapping}, which the registry finds.
 */
@NullMarked
package dev.gatun.map.types;

import org.jspecify.annotations.NullMarked;
