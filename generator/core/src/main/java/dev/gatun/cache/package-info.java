/**
 * Tells whether a result that was kept is stale. There is one rule: a result is current while the {@link
 * dev.gatun.cache.Fingerprint} of all that it was made from is the one that was kept with it. That covers its settings and
 * its {@link dev.gatun.cache.Inputs}, and it is not kept if those changed while it was being made.
 *
 * <p>A result in a work folder keeps that in a {@link dev.gatun.cache.Stamp} beside it. One that serves every project
 * is a {@link dev.gatun.cache.CachedFile}, which has it as its name. An API file holds the one of its headers.
 */
@NullMarked
package dev.gatun.cache;

import org.jspecify.annotations.NullMarked;
