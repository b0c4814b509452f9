package dev.gatun.toolchain;

import dev.gatun.clang.Libclang;
import dev.gatun.clang.LlvmTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads symbols and shared libraries of any target, with LLVM's utilities. */
public final class Binaries {
    private static final Pattern OWN_NAME =
            Pattern.compile("^ +SONAME +(.+)|LC_ID_DYLIB\\R.*\\R +name (.+) \\(offset", Pattern.MULTILINE);
    private static final Pattern NEEDED = Pattern.compile(
            "^ +(?:NEEDED|DLL Name:) +(.+)|LC_(?:LOAD|REEXPORT)_DYLIB\\R.*\\R +name (.+) \\(offset", Pattern.MULTILINE);
    private static final Pattern VERSION_NEEDED =
            Pattern.compile("^ +0x\\p{XDigit}{8} 0x\\p{XDigit}+ \\d+ (\\S+)$", Pattern.MULTILINE);

    /**
     * How a shared library and others refer to each other.
     *
     * @param name its soname or install name; a DLL has only its file name
     * @param needed the names of the libraries that the system's loader loads with it
     */
    public record Linkage(Optional<String> name, List<String> needed) {}

    private Binaries() {}

    /** Reads a shared library. A file that is none, such as a linker script, has no name and needs nothing. */
    public static Linkage linkage(Path library) {
        String headers = headers(library);
        return new Linkage(
                names(OWN_NAME, headers).findFirst(),
                names(NEEDED, headers).distinct().toList());
    }

    /** Returns the symbol versions that ELF libraries need of others, such as {@code GLIBC_2.34}. */
    public static Set<String> versionsNeeded(List<Path> libraries) {
        String headers = tool(LlvmTool.OBJDUMP)
                .with("--private-headers")
                .withEach("", libraries)
                .run()
                .output();
        return VERSION_NEEDED
                .matcher(headers)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toUnmodifiableSet());
    }

    private static String headers(Path library) {
        return tool(LlvmTool.OBJDUMP)
                .with("--private-headers", library.toString())
                .run()
                .output();
    }

    private static Stream<String> names(Pattern pattern, String headers) {
        return pattern.matcher(headers).results().map(match -> match.group(match.group(1) == null ? 2 : 1));
    }

    /** Returns what a shared, static or import library offers to a linker; nothing for any other file. */
    public static Set<String> exports(Path library) {
        return exports(List.of(library));
    }

    /** Returns what they offer between them, which is much quicker than asking each. */
    public static Set<String> exports(List<Path> libraries) {
        Set<String> exports = new HashSet<>();
        List<Path> elfShared = new ArrayList<>();
        List<Path> rest = new ArrayList<>();
        for (Path library : libraries) {
            if (library.toString().endsWith(".dll")) {
                // nm does not read a DLL's export table.
                DllExport.of(library).forEach(export -> exports.add(export.name()));
            } else {
                (library.toString().matches(".*\\.so(\\.[\\d.]+)?") ? elfShared : rest).add(library);
            }
        }
        definedIn(elfShared, List.of("--dynamic")).forEach(exports::add);
        definedIn(rest, List.of()).forEach(exports::add);
        return exports;
    }

    /** Returns all that an object or a file of bitcode defines or refers to, or nothing if it cannot be read. */
    public static Optional<List<String>> symbols(Path object) {
        Command.Result result = tool(LlvmTool.NM)
                .with("--format=just-symbols", "--no-sort", "--quiet", object.toString())
                .run();
        return result.succeeded() ? Optional.of(result.output().lines().toList()) : Optional.empty();
    }

    public static Path symbolsFileOf(Path library) {
        return Path.of(library + ".debug");
    }

    /** Moves the symbols of an ELF library to a file of their own, which a debugger finds by its name. */
    static void splitSymbols(Path library) {
        String symbols = symbolsFileOf(library).toString();
        tool(LlvmTool.OBJCOPY)
                .with("--only-keep-debug", library.toString(), symbols)
                .output("");
        tool(LlvmTool.OBJCOPY)
                .with("--strip-all", "--add-gnu-debuglink=" + symbols, library.toString())
                .output("");
    }

    private static Stream<String> definedIn(List<Path> libraries, List<String> flags) {
        if (libraries.isEmpty()) {
            return Stream.empty();
        }
        return tool(LlvmTool.NM)
                .with("--defined-only", "--extern-only", "--format=just-symbols", "--no-sort", "--quiet")
                .with(flags)
                .withEach("", libraries)
                .run()
                .output()
                .lines()
                // The other lines name a file, or say that it is no library.
                .filter(line -> !line.isEmpty() && !line.endsWith(":") && !line.contains(": "))
                .map(Binaries::withoutVersion);
    }

    /** An ELF symbol's version follows an @, which MSVC's names use too. */
    private static String withoutVersion(String symbol) {
        int at = symbol.indexOf('@');
        return at < 0 || symbol.contains("?") ? symbol : symbol.substring(0, at);
    }

    /** Maps each symbol to its name in source code, or to itself where it is not mangled. */
    public static Map<String, String> demangle(Collection<String> symbols, Platform platform) {
        List<String> mangled = List.copyOf(symbols);
        List<String> demangled = tool(LlvmTool.CXXFILT)
                .with("--no-strip-underscore")
                .output(mangled.stream()
                        .map(symbol -> platform.os() == Platform.Os.MACOS ? symbol.replaceFirst("^_", "") : symbol)
                        .map(symbol -> symbol + "\n")
                        .collect(Collectors.joining()))
                .lines()
                .toList();
        Map<String, String> names = new HashMap<>();
        for (int i = 0; i < mangled.size(); i++) {
            names.put(mangled.get(i), demangled.get(i));
        }
        names.putAll(
                MsvcNames.demangle(mangled.stream().filter(MsvcNames::isMangled).toList()));
        return names;
    }

    static Command tool(LlvmTool tool) {
        return Command.of(Libclang.executable(tool));
    }
}
