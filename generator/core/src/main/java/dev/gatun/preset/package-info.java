/** Turns a preset, a class with JavaCPP's annotations, into a {@link dev.gatun.request.BindRequest} for one platform. */
@NullMarked
package dev.gatun.preset;

import org.jspecify.annotations.NullMarked;
