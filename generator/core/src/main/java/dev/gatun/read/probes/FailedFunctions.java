package dev.gatun.read.probes;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Diagnostic;
import dev.gatun.clang.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The functions of one translation unit that failed to instantiate. Clang tells only the first probe that needs one, so
 * a hundred that share it would take a hundred rounds. This finds the others in the same round. It follows only the
 * calls that clang's notes name, which are sure to be evaluated, so it may miss a probe but never blames a good one.
 */
final class FailedFunctions {
    private final Map<Cursor, String> errors = new HashMap<>();

    /** For each function template on the way to an error, by where it is defined, the calls that lead on. */
    private final Map<Location, Set<Call>> onward = new HashMap<>();

    /** The names of the functions through which probes failed. */
    private final Set<String> entrances = new HashSet<>();

    private final Set<Cursor> visited = new HashSet<>();

    private record Call(Location location, String name) {}

    /** Notes the functions between a probe and its error. */
    void add(List<Cursor> probe, Diagnostic error) {
        List<Diagnostic> requests = error.notes().stream()
                .filter(note -> note.message().matches("(?s)in instantiation of .*|in .* required here"))
                .toList()
                .reversed();
        Optional<Cursor> caller = Optional.empty();
        // The first request is for the probe itself.
        for (Diagnostic request : requests.stream().skip(1).toList()) {
            List<Cursor> callees = references(caller.map(List::of).orElse(probe)).stream()
                    .filter(reference -> reference.location().equals(request.location()))
                    .map(reference -> reference.referenced().first())
                    .filter(callee -> isAbout(request, callee))
                    .distinct()
                    .toList();
            if (callees.size() != 1) {
                return;
            }
            Cursor callee = callees.getFirst();
            errors.putIfAbsent(callee, error.message());
            caller.ifPresentOrElse(
                    body -> onward.computeIfAbsent(body.location(), _ -> new HashSet<>())
                            .add(new Call(request.location(), nameOf(callee))),
                    () -> entrances.add(nameOf(callee)));
            caller = Optional.of(callee.definition()).filter(Cursor::exists);
            if (caller.isEmpty()) {
                return;
            }
        }
    }

    /** Returns the error that a probe would have had if it had come first. */
    Optional<String> errorOf(String text, List<Cursor> probe) {
        if (entrances.stream().noneMatch(text::contains)) {
            return Optional.empty();
        }
        return firstError(references(probe));
    }

    private Optional<String> firstError(List<Cursor> references) {
        return references.stream()
                .flatMap(reference -> errorOf(reference.referenced().first()).stream())
                .findFirst();
    }

    private Optional<String> errorOf(Cursor function) {
        if (errors.containsKey(function)) {
            return Optional.of(errors.get(function));
        }
        if (!visited.add(function)) {
            return Optional.empty();
        }
        Cursor body = function.definition();
        Set<Call> calls = body.exists() ? onward.getOrDefault(body.location(), Set.of()) : Set.of();
        Optional<String> error = calls.isEmpty()
                ? Optional.empty()
                : firstError(references(List.of(body)).stream()
                        .filter(reference ->
                                calls.contains(new Call(reference.location(), nameOf(reference.referenced()))))
                        .toList());
        error.ifPresent(message -> errors.put(function, message));
        return error;
    }

    /** A note for a default argument or a {@code noexcept} names a function too, whose body may be sound. */
    private static boolean isAbout(Diagnostic request, Cursor function) {
        return request.message().matches("(?s)in instantiation of (member function|function template spec).*")
                && request.message().contains(nameOf(function));
    }

    /** A constructor's name may have its class's arguments. */
    private static String nameOf(Cursor function) {
        return function.kind() == CursorKind.CONSTRUCTOR ? function.name().replaceFirst("<.*", "") : function.name();
    }

    /** Returns the expressions under these cursors that name a function. */
    private static List<Cursor> references(List<Cursor> roots) {
        List<Cursor> found = new ArrayList<>();
        roots.forEach(root -> root.find(cursor -> {
            if (List.of(CursorKind.CALL, CursorKind.MEMBER_REFERENCE, CursorKind.DECLARATION_REFERENCE)
                            .contains(cursor.kind())
                    && cursor.referenced().kind().isFunction()) {
                found.add(cursor);
            }
            return false;
        }));
        return found;
    }
}
