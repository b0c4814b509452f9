package dev.gatun.build;

import dev.gatun.build.Outcome.Symbol;
import dev.gatun.build.Outcome.Unresolved;
import dev.gatun.build.objects.ReferenceGraph;
import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Explains a failed link. The linker knows which symbols are missing, and the objects know what needs them. */
final class UndefinedSymbols {
    private static final List<Pattern> MESSAGES = List.of(
            // GNU ld, gold
            Pattern.compile("undefined reference to [`'](.+)'"),
            // lld, zig
            Pattern.compile("undefined (?:hidden )?symbol: (?:__declspec\\(dllimport\\) )?(.+)"),
            // Apple
            Pattern.compile("\"(.+)\", referenced from:"),
            // Microsoft
            Pattern.compile("unresolved external symbol (?:\".*?\" \\()?([^\\s()\"]+)"));

    private UndefinedSymbols() {}

    /** Returns the names in the linker's messages, which some linkers demangle whatever they are told. */
    static Set<String> reportedIn(String linkerOutput) {
        return MESSAGES.stream()
                .flatMap(message -> message.matcher(linkerOutput).results())
                .map(match -> match.group(1).replaceFirst("^__imp_", ""))
                .collect(Collectors.toUnmodifiableSet());
    }

    static Unresolved trace(Set<String> reported, List<Path> shimObjects, List<Path> userObjects, Platform platform)
            throws IOException {
        ReferenceGraph shim = ReferenceGraph.read(shimObjects, platform.os());
        Set<String> shimImports = shim.imports();
        Set<String> userImports =
                ReferenceGraph.read(userObjects, platform.os()).imports();
        Set<String> imports = new TreeSet<>(shimImports);
        imports.addAll(userImports);
        Set<String> names = new HashSet<>(imports);
        names.addAll(reported);
        Map<String, String> demangled = Binaries.demangle(names, platform);

        List<Symbol> missing = new ArrayList<>();
        Set<String> resolved = new HashSet<>(shimImports);
        Set<String> unexplained = new TreeSet<>(reported);
        for (String name : imports) {
            String readable = demangled.getOrDefault(name, name);
            if (reported.contains(name) || reported.contains(readable)) {
                ReferenceGraph.Users users = shim.usersOf(name);
                boolean elsewhere = userImports.contains(name)
                        || users.staticInitialiser()
                        || users.thunks().isEmpty();
                missing.add(new Symbol(name, readable, users.thunks(), elsewhere));
                resolved.remove(name);
                unexplained.remove(name);
                unexplained.remove(readable);
            }
        }
        // What no object imports, a member of a static library does.
        unexplained.forEach(name -> missing.add(new Symbol(name, demangled.getOrDefault(name, name), Set.of(), true)));
        return new Unresolved(List.copyOf(missing), Set.copyOf(resolved));
    }
}
