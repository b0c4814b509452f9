package dev.gatun.toolchain;

import java.nio.file.Path;
import java.util.List;

/**
 * The units of a large shim.
 *
 * @param header what each includes first
 * @param bare the unit that has nothing else
 * @param unabridged the unit whose object keeps even the variables that nothing uses
 * @param tables those of the units whose code runs only at load, and is not worth optimising
 * @param fullyOptimised false for a shim so large that it gets only the optimisations that take little time
 */
public record Shards(
        Path header, Path bare, Path unabridged, List<Path> units, List<Path> tables, boolean fullyOptimised) {
    /** Returns where the precompiled header goes, which is where GCC looks for it. */
    public Path precompiled() {
        return Path.of(header + ".gch");
    }
}
