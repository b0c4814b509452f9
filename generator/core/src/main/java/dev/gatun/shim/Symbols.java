package dev.gatun.shim;

import dev.gatun.emit.Shim;
import dev.gatun.thunk.Thunk;
import dev.gatun.toolchain.Binaries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The names of a shim's private functions are a quarter of it, and of use only to someone who debugs it. So they lie beside it. */
final class Symbols {
    private Symbols() {}

    static List<Path> filesBeside(Path shim) {
        return Stream.of(Binaries.symbolsFileOf(shim), thunksFileOf(shim))
                .filter(Files::exists)
                .toList();
    }

    /** A thunk's name is a digest, so this lists what each calls. */
    static void listThunks(Shim shim, Path library) throws IOException {
        Files.write(
                thunksFileOf(library),
                shim.users().entrySet().stream()
                        .filter(thunk -> thunk.getKey().startsWith(Thunk.PREFIX)
                                && !thunk.getValue().isEmpty())
                        .map(thunk -> thunk.getKey() + " "
                                + thunk.getValue().getFirst().cppName().replaceAll("\\s", " "))
                        .sorted()
                        .toList());
    }

    private static Path thunksFileOf(Path shim) {
        return Path.of(shim + ".thunks.txt");
    }
}
