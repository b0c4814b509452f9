package dev.gatun.shim;

import dev.gatun.emit.Shim;
import dev.gatun.toolchain.Shards;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The shards of a shim, as a file beside them lists them for the next build. It lists none that were not compiled in stages. */
final class KeptShards {
    private static final String FILE = "shards.txt";

    private KeptShards() {}

    static Shards of(Path folder, List<Path> units, boolean fullyOptimised) {
        return new Shards(
                folder.resolve(Shim.SHARED_HEADER),
                folder.resolve(Shim.BARE),
                folder.resolve(Shim.UNABRIDGED),
                units,
                units.stream()
                        .filter(unit -> unit.getFileName().toString().startsWith(Shim.TABLE))
                        .toList(),
                fullyOptimised);
    }

    static void write(Path folder, Collection<String> units, boolean fullyOptimised) throws IOException {
        Files.write(
                folder.resolve(FILE),
                Stream.concat(Stream.of(Boolean.toString(fullyOptimised)), units.stream())
                        .toList());
    }

    static Shards in(Path folder) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(FILE));
        return of(folder, lines.stream().skip(1).map(folder::resolve).toList(), Boolean.parseBoolean(lines.getFirst()));
    }
}
