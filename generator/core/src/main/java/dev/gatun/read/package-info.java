/**
 * Reads headers with libclang, and gives back the C++ declarations that they hold. {@link
 * dev.gatun.read.HeaderReader} is the way in.
 *
 * <p>The headers are parsed and saved as a precompiled header. Their syntax tree does not show everything: not the
 * members of a template instance, the value of a macro, or the function that a call picks. For each such question a
 * reader writes a <em>probe</em>, a few lines of C++ that are parsed on top of the precompiled header. An answer may
 * bring up new types, and so new probes. Reading ends when a round of probes asks nothing more.
 *
 * <p>Each subpackage uses only those above it in this list:
 *
 * <ul>
 *   <li>{@code headers} parses the headers, {@code probes} asks questions, and {@code types} converts clang's types
 *   <li>{@code context} holds what the readers share
 *   <li>{@code declarations} reads functions, variables, enums and macros
 *   <li>{@code templates} finds the instances of function templates
 *   <li>{@code scopes} walks namespaces and classes, and hands their contents to the readers above
 * </ul>
 *
 * <p>{@code symbols} stands apart. It tells the native build what the headers declare but do not define.
 */
@NullMarked
package dev.gatun.read;

import org.jspecify.annotations.NullMarked;
