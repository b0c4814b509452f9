/**
 * The one way from headers to a published binding: read, settle the API, emit, build, publish.
 */
@NullMarked
package dev.gatun.pipeline;

import org.jspecify.annotations.NullMarked;
