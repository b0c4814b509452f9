package dev.gatun.read.macros;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Token;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The last definition of each macro of a unit. */
public final class MacroTable {
    /** A value that depends on where or when it is expanded would differ from build to build. */
    private static final Set<String> UNSTABLE =
            Set.of("__FILE__", "__LINE__", "__DATE__", "__TIME__", "__TIMESTAMP__", "__COUNTER__", "_Pragma");

    private final Map<String, Cursor> definitions = new LinkedHashMap<>();
    private final Map<String, List<String>> bodies = new HashMap<>();

    public MacroTable(List<Cursor> topLevel) {
        topLevel.stream()
                .filter(cursor -> cursor.kind() == CursorKind.MACRO)
                .forEach(macro -> definitions.put(macro.name(), macro));
    }

    public Map<String, Cursor> definitions() {
        return Collections.unmodifiableMap(definitions);
    }

    public boolean has(String name) {
        return definitions.containsKey(name);
    }

    public Cursor definition(String name) {
        return Objects.requireNonNull(definitions.get(name), name);
    }

    /** Returns the tokens after a macro's name, which start with its parameters if it has any. */
    public List<String> body(String name) {
        return bodies.computeIfAbsent(
                name,
                _ -> definition(name).tokens().stream()
                        .filter(token -> !token.isComment())
                        .skip(1)
                        .map(Token::text)
                        .toList());
    }

    /** Returns whether a macro is safe to put in a probe. An unmatched bracket would break the probes after it too. */
    public boolean isExpression(String name) {
        return isExpression(name, new HashSet<>());
    }

    private boolean isExpression(String name, Set<String> visited) {
        int depth = 0;
        String before = "";
        for (String token : body(name)) {
            depth += Set.of("(", "[", "{").contains(token)
                    ? 1
                    : Set.of(")", "]", "}").contains(token) ? -1 : 0;
            // Braces may follow a type, as in (Ratio){1, 2}, or lie within such braces.
            boolean misplacedBrace = token.equals("{") && Set.of("", "(", "do").contains(before);
            before = token;
            if (depth < 0 || misplacedBrace || token.equals(";") || UNSTABLE.contains(token)) {
                return false;
            }
            if (has(token) && visited.add(token) && !isExpression(token, visited)) {
                return false;
            }
        }
        return depth == 0;
    }
}
