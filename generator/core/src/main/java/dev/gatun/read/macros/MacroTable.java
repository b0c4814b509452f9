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
            Set.of("__DATE__", "__TIME__", "__TIMESTAMP__", "__COUNTER__", "_Pragma");

    /** So would these, but a function that is given them only reports them. */
    private static final Set<String> PLACE = Set.of("__FILE__", "__LINE__");

    /** No function has more parameters, and macros that repeat one another can have very many. */
    private static final int MOST_COMMAS = 255;

    private final Map<String, Integer> commas = new HashMap<>();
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
        return isExpression(name, false, new HashSet<>());
    }

    /** Likewise for a macro that calls a function, and may tell it the file and the line. */
    public boolean isCall(String name) {
        return isExpression(name, true, new HashSet<>());
    }

    /** Returns how many arguments a macro without parameters stands for. */
    public int arguments(String name) {
        return commas(name) + 1;
    }

    /** Counts those outside brackets. The parameters of a macro are within some, so what counts of a call is its macro's body. */
    private int commas(String name) {
        // A macro that names itself is not expanded again.
        Integer known = commas.putIfAbsent(name, 0);
        if (known != null) {
            return known;
        }
        int depth = 0;
        int count = 0;
        for (String token : body(name)) {
            depth += nesting(token);
            if (depth == 0) {
                count = Math.min(MOST_COMMAS, count + (token.equals(",") ? 1 : has(token) ? commas(token) : 0));
            }
        }
        commas.put(name, count);
        return count;
    }

    private static int nesting(String token) {
        return Set.of("(", "[", "{").contains(token) ? 1 : Set.of(")", "]", "}").contains(token) ? -1 : 0;
    }

    private boolean isExpression(String name, boolean withPlace, Set<String> visited) {
        int depth = 0;
        String before = "";
        for (String token : body(name)) {
            depth += nesting(token);
            // Braces may follow a type, as in (Ratio){1, 2}, or lie within such braces.
            boolean misplacedBrace = token.equals("{") && Set.of("", "(", "do").contains(before);
            before = token;
            if (depth < 0
                    || misplacedBrace
                    || token.equals(";")
                    || UNSTABLE.contains(token)
                    || (!withPlace && PLACE.contains(token))) {
                return false;
            }
            if (has(token) && visited.add(token) && !isExpression(token, withPlace, visited)) {
                return false;
            }
        }
        return depth == 0;
    }
}
