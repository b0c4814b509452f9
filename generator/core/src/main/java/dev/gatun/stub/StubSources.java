package dev.gatun.stub;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * The C and C++ files of a stub, which compile with its library's include path and macros.
 *
 * @param count how many declarations they define
 * @param silent the qualified names of what passes for real: variables, and functions that cannot throw
 */
public record StubSources(List<Path> files, int count, Set<String> silent) {}
