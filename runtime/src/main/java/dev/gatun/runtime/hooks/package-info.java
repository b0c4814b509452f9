/** What the glue offers to the classes that programs use, which lie beneath it. Programs do not use it directly. */
@NullMarked
package dev.gatun.runtime.hooks;

import org.jspecify.annotations.NullMarked;
