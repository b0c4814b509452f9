package dev.gatun.clang;

import java.lang.foreign.MemorySegment;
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

    static List<Diagnostic> errorsIn(MemorySegment set) {
        return in(set, ERROR);
    }

    private static List<Diagnostic> in(MemorySegment set, int leastSeverity) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (int i = 0, count = ClangApi.getNumDiagnosticsInSet.call(set); i < count; i++) {
            MemorySegment handle = ClangApi.getDiagnosticInSet.call(set, i);
            if (ClangApi.getDiagnosticSeverity.call(handle) >= leastSeverity) {
                diagnostics.add(new Diagnostic(
                        Location.of(ClangApi.getDiagnosticLocation.call(handle)),
                        ClangApi.getDiagnosticSpelling.call(handle).take(),
                        ClangApi.formatDiagnostic
                                .call(handle, WITH_LOCATION_AND_COLUMN)
                                .take(),
                        in(ClangApi.getChildDiagnostics.call(handle), 0)));
            }
        }
        return diagnostics;
    }
}
