/** Decides what a call does to lifetimes: which arguments its receiver keeps, and what its result depends on. */
@NullMarked
package dev.gatun.map.lifetimes;

import org.jspecify.annotations.NullMarked;
