package dev.gatun.runtime;

/**
 * A function pointer that stands for any function, as the result of a lookup by name does. The {@code wrap} of the function's
 * own interface makes it callable.
 */
public interface AnyFunction {}
