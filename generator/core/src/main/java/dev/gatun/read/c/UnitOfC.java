package dev.gatun.read.c;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The C file in which the headers' bodies and variables are compiled, once. It exports only the functions and macros
 * that the thunks name. So a body that calls something that no library has costs only the thunks that reach it.
 */
public final class UnitOfC {
    private static final String EXPORT = "gatun_c_";
    private static final Pattern BLAMED = Pattern.compile("gatun_export_([\\w$]+)[:(]\\d");

    private final String includes;
    private final Set<String> missing;
    private final Map<String, String> macros = new LinkedHashMap<>();
    private final Map<String, String> functions = new LinkedHashMap<>();
    private final StringBuilder variables = new StringBuilder();
    private final Set<String> inline = new TreeSet<>();
    private final Map<String, List<String>> expansions = new HashMap<>();

    /** Takes the names that cannot be exported. */
    UnitOfC(String includes, Set<String> missing) {
        this.missing = missing;
        this.includes = includes;
    }

    /** Exports a pointer to a function, and returns the pointer's name. */
    String exportFunction(String name, String inCpp, boolean isMacroToo) {
        functions.put(
                inCpp,
                start(name, isMacroToo)
                        + "void (*const %s)(void) = (void (*)(void)) %s;\n".formatted(EXPORT + inCpp, name));
        return EXPORT + inCpp;
    }

    /**
     * C99 leaves the code of an {@code inline} function to some other file, which a library of headers lacks. This makes
     * the code here, under a name that cannot clash with that file's.
     */
    void compileInline(String name) {
        inline.add(name);
    }

    /** Exports a function that returns the address of a variable, which may differ by thread, and returns its name. */
    String exportVariable(String name, String inCpp, boolean isMacroToo) {
        variables.append(
                start(name, isMacroToo) + "void* %s(void) { return (void*) &%s; }\n".formatted(EXPORT + inCpp, name));
        return EXPORT + inCpp;
    }

    /** Exports a function that stores the value of a macro where it is told, and returns its name. */
    String exportMacro(String name) {
        String export = EXPORT + "macro_" + name;
        macros.put(CppNames.local(name), start(name, false) + """
                void %1$s(unsigned char* gatun_to) {
                    __typeof__((void) 0, %2$s) gatun_v = %2$s;
                    for (unsigned gatun_i = 0; gatun_i < sizeof gatun_v; gatun_i++) {
                        gatun_to[gatun_i] = ((const unsigned char*) &gatun_v)[gatun_i];
                    }
                }
                """.formatted(export, name));
        return export;
    }

    /** Labels an export, so that the compiler's messages name it. */
    private String start(String name, boolean isMacroToo) {
        if (missing.contains(name)) {
            throw new Untranslatable("the target's compiler does not have it");
        }
        return (isMacroToo ? "#undef " + name + "\n" : "") + "#line 1 \"gatun_export_" + name + "\"\n";
    }

    /** Returns the names whose exports a compiler's messages blame. */
    public static Set<String> blamedIn(String messages) {
        return BLAMED.matcher(messages).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }

    /** Notes the words that C++ gets from a macro. */
    void expands(String macro, List<String> words) {
        expansions.put(macro, words);
    }

    /** Returns the file with every export. */
    public String text() {
        return text(Stream.concat(functions.keySet().stream(), macros.keySet().stream())
                .toList());
    }

    /** Returns the file, for thunks that are made of these words. */
    public String text(Collection<String> words) {
        Set<String> reached = new HashSet<>(words);
        for (Deque<String> pending = new ArrayDeque<>(reached); !pending.isEmpty(); ) {
            expansions.getOrDefault(pending.pop(), List.of()).stream()
                    .filter(reached::add)
                    .forEach(pending::add);
        }
        return each(inline, "#define %1$s gatun_inline_%1$s\n")
                + includes
                + each(inline, "#line 1 \"gatun_export_%1$s\"\nextern __typeof__(%1$s) %1$s;\n")
                + only(reached, macros)
                + only(reached, functions)
                + variables;
    }

    static String each(Collection<String> names, String line) {
        return names.stream().map(line::formatted).collect(Collectors.joining());
    }

    private static String only(Set<String> reached, Map<String, String> exports) {
        return exports.entrySet().stream()
                .filter(export -> reached.contains(export.getKey()))
                .map(Map.Entry::getValue)
                .collect(Collectors.joining());
    }
}
