package dev.gatun.build.objects;

import dev.gatun.build.objects.Piece.Kind;
import dev.gatun.toolchain.Platform.Os;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The relocations of a set of objects, followed backwards: from a symbol to whatever needs it. */
public final class ReferenceGraph {
    /** GCC splits a function into {@code f} and {@code f.cold}; clang mangles a static one even in extern "C". */
    private static final Pattern THUNK = Pattern.compile("[_?]?(?:_ZL(\\d+))?(gatun_t_[^.@$]*).*");

    /** What needs a symbol, directly or not. */
    public record Users(Set<String> thunks, boolean staticInitialiser) {}

    private final Map<Piece, List<Piece>> referrers = new HashMap<>();
    private final Map<String, List<Piece>> importsByName = new HashMap<>();
    private final Set<String> defined = new HashSet<>();

    private ReferenceGraph() {}

    public static ReferenceGraph read(List<Path> objects, Os os) throws IOException {
        ReferenceGraph graph = new ReferenceGraph();
        for (Path object : objects) {
            piecesOf(object, os).forEach(graph::add);
        }
        return graph;
    }

    static ReferenceGraph of(List<Piece> pieces) {
        ReferenceGraph graph = new ReferenceGraph();
        pieces.forEach(graph::add);
        return graph;
    }

    static List<Piece> piecesOf(Path object, Os os) throws IOException {
        Bytes file = new Bytes(Files.readAllBytes(object));
        return switch (os) {
            case LINUX -> ElfReader.read(file);
            case MACOS -> MachReader.read(file);
            case WINDOWS -> CoffReader.read(file);
        };
    }

    private void add(Piece piece) {
        switch (piece.kind) {
            case IMPORT ->
                importsByName
                        .computeIfAbsent(piece.names.getFirst(), _ -> new ArrayList<>())
                        .add(piece);
            case UNWIND -> addExceptionTables(piece);
            case CODE, DATA, VARIABLE, INITIALISERS -> {
                defined.addAll(piece.globalNames);
                piece.targets.forEach(target -> addEdge(piece, target));
            }
        }
    }

    /** A function needs the typeinfo that it catches, but only its unwind record ties it to its table of handlers. */
    private void addExceptionTables(Piece unwind) {
        Piece function = unwind;
        for (Piece target : unwind.targets) {
            if (target.kind == Kind.CODE) {
                function = target;
            } else {
                addEdge(function, target);
            }
        }
    }

    private void addEdge(Piece from, Piece to) {
        referrers.computeIfAbsent(to, _ -> new ArrayList<>()).add(from);
    }

    /** Returns the symbols that some object refers to and none defines. */
    public Set<String> imports() {
        Set<String> imports = new HashSet<>(importsByName.keySet());
        imports.removeAll(defined);
        return imports;
    }

    public Users usersOf(String symbol) {
        return usersOf(importsByName.getOrDefault(symbol, List.of()));
    }

    Users usersOf(List<Piece> targets) {
        Set<String> thunks = new TreeSet<>();
        boolean staticInitialiser = false;
        Deque<Piece> pending = new ArrayDeque<>(targets);
        Set<Piece> seen = new HashSet<>(pending);
        while (!pending.isEmpty()) {
            Piece piece = pending.remove();
            List<String> own = thunksAt(piece);
            thunks.addAll(own);
            staticInitialiser |= piece.kind == Kind.INITIALISERS;
            for (Piece referrer : referrersOf(piece)) {
                // Above a thunk lies the table, which needs nothing itself, or a twin that the compiler folded into it.
                if ((own.isEmpty() || !thunksAt(referrer).isEmpty()) && seen.add(referrer)) {
                    pending.add(referrer);
                }
            }
        }
        return new Users(Collections.unmodifiableSet(thunks), staticInitialiser);
    }

    private List<Piece> referrersOf(Piece piece) {
        List<Piece> all = new ArrayList<>(referrers.getOrDefault(piece, List.of()));
        piece.globalNames.forEach(name -> all.addAll(importsByName.getOrDefault(name, List.of())));
        return all;
    }

    private static List<String> thunksAt(Piece piece) {
        return piece.names.stream().flatMap(name -> thunkName(name).stream()).toList();
    }

    private static Optional<String> thunkName(String symbol) {
        Matcher match = THUNK.matcher(symbol);
        if (!match.matches()) {
            return Optional.empty();
        }
        // The copy of a thunk that uses private state stands for the thunk.
        String name = match.group(2).replace("_gathered", "");
        return Optional.of(match.group(1) == null ? name : name.substring(0, Integer.parseInt(match.group(1))));
    }
}
