/** The OpenRewrite recipe that moves a project from the JavaCPP Presets and JavaCV to Gatun. */
@NullMarked
package dev.gatun.rewrite;

import org.jspecify.annotations.NullMarked;
