package dev.gatun.model;

import java.util.List;

/** The exact C++ types of a function that Java implements. */
public record CppSignature(String result, List<String> parameters) {}
