/**
 * Walks namespaces and classes, and hands each declaration in them to its reader.
 *
 * <p>A namespace is read straight from the syntax tree. A class takes two probes, because the tree shows nothing inside
 * a template instance: the first makes clang instantiate the class, and the second lists its members. A class from
 * outside the bound headers gets only what it takes to construct and copy it.
 */
@NullMarked
package dev.gatun.read.scopes;

import org.jspecify.annotations.NullMarked;
