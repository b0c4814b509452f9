/**
 * Decides the parts of the public API that need no C++: views of containers, exception classes, names for callbacks, and what
 * a preset's annotations ask for. It looks only at the model, so it also completes files from before these were stored.
 */
@NullMarked
package dev.gatun.additions;

import org.jspecify.annotations.NullMarked;
