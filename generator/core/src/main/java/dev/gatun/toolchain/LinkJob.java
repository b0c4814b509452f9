package dev.gatun.toolchain;

import java.nio.file.Path;
import java.util.List;

/** One shared library to link. Every path is absolute. */
public record LinkJob(List<Path> objects, Path library, List<Path> libraryPath, List<String> libraries) {}
