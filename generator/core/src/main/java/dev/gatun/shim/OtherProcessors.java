package dev.gatun.shim;

import dev.gatun.build.Outcome;
import dev.gatun.cpp.Unbound;
import dev.gatun.emit.Shim;
import dev.gatun.model.Method;
import dev.gatun.thunk.Thunk;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Leaves out a namespace whose inline functions are written for other instruction sets than the shim's, as with {@code
 * #pragma GCC target("avx2")}. No thunk can call those, and a compiler names only one for each compilation, of perhaps a thousand.
 */
final class OtherProcessors {
    private static final Pattern TWO_SCOPES = Pattern.compile("(\\w+::\\w+)::");

    private static final Pattern OF_GCC = Pattern.compile("target specific option mismatch$");
    private static final Pattern OF_CLANG = Pattern.compile("^always_inline function '.*' requires target feature");

    private OtherProcessors() {}

    /** Returns the thunks that share a scope with the function of this error, if it is one of that kind. */
    static Map<String, Unavailable> thunksBeside(Outcome.ShimError error, Shim shim) {
        Map<String, Unavailable> thunks = new TreeMap<>();
        scopeOf(error, shim).ifPresent(scope -> {
            Unavailable why = new Unavailable(
                    Unbound.Reason.DOES_NOT_COMPILE,
                    "what is inline in " + scope + " needs another instruction set. Enable that in CXXFLAGS");
            shim.users().forEach((thunk, users) -> {
                if (thunk.startsWith(Thunk.PREFIX)
                        && users.stream()
                                .allMatch(user ->
                                        user instanceof Method && user.cppName().startsWith(scope + "::"))) {
                    thunks.put(thunk, why);
                }
            });
        });
        return thunks;
    }

    /** A library's outermost namespace would take too much along, so only one within it counts. */
    private static Optional<String> scopeOf(Outcome.ShimError error, Shim shim) {
        // Clang names the function without its scope.
        boolean ofClang = OF_CLANG.matcher(error.message()).find();
        return error.ids().stream()
                .filter(_ -> ofClang || OF_GCC.matcher(error.message()).find())
                .flatMap(id -> shim.thunksOfId().getOrDefault(id, List.of()).stream())
                .flatMap(thunk -> shim.users().getOrDefault(thunk, List.of()).stream())
                .map(user -> TWO_SCOPES.matcher(user.cppName()))
                .filter(Matcher::lookingAt)
                .map(found -> found.group(1))
                .filter(scope -> ofClang || error.message().contains(scope + "::"))
                .findFirst();
    }
}
