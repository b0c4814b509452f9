package dev.gatun.clang;

import java.util.ArrayList;
import java.util.List;

/**
 * An error or one of its notes.
 *
 * @param formatted the message as the compiler prints it, after its file, line and column
 */
public record Diagnostic(Location location, String message, String formatted, List<Diagnostic> notes) {
    private static final int ERROR = 3;
    private static final int WITH_LOCATION_AND_COLUMN = 3;

    static List<Diagnostic> errorsIn(long set) {
        return in(set, ERROR);
    }

    private static List<Diagnostic> in(long set, int leastSeverity) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (int i = 0, count = Function.integer("getNumDiagnosticsInSet", set); i < count; i++) {
            long handle = Function.word("getDiagnosticInSet", set, i);
            if (Function.integer("getDiagnosticSeverity", handle) >= leastSeverity) {
                diagnostics.add(new Diagnostic(
                        Location.of(Function.struct(3, "getDiagnosticLocation", handle)),
                        Function.string("getDiagnosticSpelling", handle),
                        Function.string("formatDiagnostic", handle, WITH_LOCATION_AND_COLUMN),
                        in(Function.word("getChildDiagnostics", handle), 0)));
            }
        }
        return diagnostics;
    }
}
