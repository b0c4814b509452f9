/**
 * The side of a build that runs inside Maven or Gradle, on any Java from 17. It writes a request file, starts the generator
 * on that in a JVM of its own, and follows the events that come back.
 */
@NullMarked
package dev.gatun.client;

import org.jspecify.annotations.NullMarked;
