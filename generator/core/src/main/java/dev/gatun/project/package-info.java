/**
 * Runs the pipeline for a build tool such as Maven: from a project's presets and committed API files, into folders that
 * the tool compiles and packs. A fingerprint of all inputs and outputs lets an unchanged build do nothing.
 */
@NullMarked
package dev.gatun.project;

import org.jspecify.annotations.NullMarked;
