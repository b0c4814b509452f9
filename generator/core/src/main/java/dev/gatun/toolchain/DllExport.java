package dev.gatun.toolchain;

import dev.gatun.clang.LlvmTool;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A name in a DLL's export table.
 *
 * @param isData whether it lies outside the DLL's code. The table itself does not say
 */
record DllExport(String name, boolean isData) {
    /** One that is forwarded to another DLL has no address. */
    private static final Pattern EXPORT =
            Pattern.compile("^ +\\d+ +(?:0x(\\p{XDigit}+) +(\\S+)|(\\S+) \\(forwarded to .*\\))$", Pattern.MULTILINE);

    private static final Pattern IMAGE_BASE = Pattern.compile("^ImageBase\\s+(\\p{XDigit}+)", Pattern.MULTILINE);
    private static final Pattern CODE_SECTION =
            Pattern.compile("^ *\\d+ \\S+ +(\\p{XDigit}{8}) (\\p{XDigit}+) TEXT", Pattern.MULTILINE);

    private record Range(long start, long size) {
        boolean contains(long address) {
            return address >= start && address < start + size;
        }
    }

    /** Returns nothing for a file that is no DLL. */
    static List<DllExport> of(Path dll) {
        String dump = Binaries.tool(LlvmTool.OBJDUMP)
                .with("--private-headers", "--section-headers", dll.toString())
                .run()
                .output();
        long base = IMAGE_BASE
                .matcher(dump)
                .results()
                .mapToLong(match -> number(match, 1))
                .findFirst()
                .orElse(0);
        List<Range> code = CODE_SECTION
                .matcher(dump)
                .results()
                .map(section -> new Range(number(section, 2) - base, number(section, 1)))
                .toList();
        return EXPORT.matcher(dump)
                .results()
                .map(row -> row.group(3) != null
                        ? new DllExport(row.group(3), false)
                        : new DllExport(row.group(2), code.stream().noneMatch(range -> range.contains(number(row, 1)))))
                .toList();
    }

    /** Returns its line in a module-definition file, whose keywords are all in capitals and must be quoted as names. */
    String definition() {
        return (name.matches("[A-Z_]+") ? '"' + name + '"' : name) + (isData ? " DATA" : "");
    }

    private static long number(MatchResult match, int group) {
        return Long.parseUnsignedLong(match.group(group), 16);
    }
}
