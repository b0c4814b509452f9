package dev.gatun.thunk;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Defines symbols that no library has, so that objects link although thunks in them need those. The table leaves such
 * thunks out, so nothing reaches a placeholder; compiling a large shim again without them would double its build.
 */
public final class Placeholders {
    private Placeholders() {}

    /** Returns the lines of a unit that defines {@code symbols}, named as in the target's object files. */
    public static List<String> unit(Collection<String> symbols) {
        List<String> lines =
                new ArrayList<>(List.of("#include <gatun/words.hpp>", "#ifdef _MSC_VER", "#include <cstdlib>"));
        // MSVC cannot choose a function's symbol, but its linker can let one stand for another.
        lines.add("extern \"C\" void gatun_missing() { std::abort(); }");
        symbols.forEach(
                symbol -> lines.add("#pragma comment(linker, \"/alternatename:" + symbol + "=gatun_missing\")"));
        lines.add("#else");
        for (String symbol : symbols) {
            String name = "gatun_missing" + lines.size();
            lines.add("GATUN_HIDDEN __attribute__((aligned(16))) void " + name + "() __asm__(\"" + symbol + "\"); void "
                    + name + "() { __builtin_trap(); }");
        }
        lines.add("#endif");
        return lines;
    }
}
