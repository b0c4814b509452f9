/** The two Gradle plugins: {@code dev.gatun} binds a project's presets, and {@code dev.gatun.platform} chooses classifiers. */
@NullMarked
package dev.gatun.gradle;

import org.jspecify.annotations.NullMarked;
