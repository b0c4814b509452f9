/**
 * The state that the readers of one set of headers share: the declarations read so far, and the types still to read.
 *
 * <p>Reading is a search of a graph. A function mentions a class, whose methods mention more classes, and each goes on
 * the worklist once. Templates can make that graph endless, so each type carries the chain of instances that led to
 * it, and a chain that grows too long is cut and reported.
 */
@NullMarked
package dev.gatun.read.context;

import org.jspecify.annotations.NullMarked;
