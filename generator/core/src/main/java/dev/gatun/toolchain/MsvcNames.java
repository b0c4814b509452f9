package dev.gatun.toolchain;

import dev.gatun.clang.LlvmTool;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Demangles the symbols of Microsoft's ABI, into the form that those of the other ABI get. */
final class MsvcNames {
    private static final Pattern KEYWORD = Pattern.compile("\\b(class|struct|union|enum) ");

    /** The name of what the compiler makes, as in {@code Shape::`vector deleting dtor'}. */
    private static final Pattern SPECIAL = Pattern.compile("`[\\w ]+'");

    private MsvcNames() {}

    static boolean isMangled(String symbol) {
        return symbol.startsWith("?");
    }

    /** Leaves out a symbol that is not well formed. */
    static Map<String, String> demangle(Collection<String> symbols) {
        Map<String, String> names = new HashMap<>();
        if (symbols.isEmpty()) {
            return names;
        }
        List<String> lines = Binaries.tool(LlvmTool.UNDNAME)
                .with("--no-access-specifier", "--no-calling-convention", "--no-member-type")
                .with("--no-return-type", "--no-variable-type")
                .run(String.join("\n", symbols) + "\n")
                .output()
                .lines()
                .toList();
        // Each symbol is repeated, and followed by its name or by an error.
        for (int i = 0; i + 1 < lines.size(); i++) {
            String next = lines.get(i + 1);
            if (isMangled(lines.get(i)) && !next.isEmpty() && !next.contains("error: ")) {
                names.put(lines.get(i), plain(next));
            }
        }
        return names;
    }

    private static String plain(String name) {
        return SPECIAL.matcher(KEYWORD.matcher(name).replaceAll(""))
                .replaceAll(special -> Matcher.quoteReplacement(special.group().replace(' ', '_')))
                .replace("(void)", "()")
                .replace("__int64", "long long");
    }
}
