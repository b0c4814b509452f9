/** The {@code gatun} command: flags in, exit status out. */
@NullMarked
package dev.gatun.cli;

import org.jspecify.annotations.NullMarked;
