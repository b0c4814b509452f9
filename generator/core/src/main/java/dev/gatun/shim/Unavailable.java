package dev.gatun.shim;

import dev.gatun.cpp.Unbound;

/** Why something is in the Java API, but throws when it is called. */
public record Unavailable(Unbound.Reason reason, String detail) {}
