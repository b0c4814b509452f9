/**
 * Makes Gatun's objects behave as JavaCPP's pointers do. Whatever relies on JavaCPP's private fields or on the inner
 * working of its scopes is here.
 */
@NullMarked
package dev.gatun.runtime.internal.javacpp;

import org.jspecify.annotations.NullMarked;
