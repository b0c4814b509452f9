/**
 * Holds today's Gatun to what earlier releases gave their users. A release is built from the repository's history, and
 * is used only through its jars, so it never reaches the local Maven repository. The programs and headers come from the
 * release's own commit: a later edit to a case cannot hide a break.
 */
@NullMarked
package dev.gatun.tests.releases;

import org.jspecify.annotations.NullMarked;
