/** Decides, library by library, whether what needs CUDA is real or stubbed, and finds the real ones. */
@NullMarked
package dev.gatun.cuda;

import org.jspecify.annotations.NullMarked;
