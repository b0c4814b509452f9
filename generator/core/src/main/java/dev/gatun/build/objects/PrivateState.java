package dev.gatun.build.objects;

import dev.gatun.build.objects.Piece.Kind;
import dev.gatun.toolchain.Platform.Os;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The variables of an object file that no other can see, of which each unit that includes the headers has a copy. */
public final class PrivateState {
    /** Sections, labels, and what the compiler and the C++ library keep for each unit on purpose. */
    private static final Pattern NOT_A_VARIABLE =
            Pattern.compile("|\\..*|ltmp\\d+|l_.*|DW\\.ref\\..*|.*(__tls_guard|_ZStL8__ioinit).*"
                    // MSVC's typeinfo is writable. That of an anonymous namespace's class does count.
                    + "|\\?\\?_R0(?!.*\\?A0x).*");

    /** A class of an anonymous namespace is another class in each unit, to {@code dynamic_cast} and {@code catch}. */
    private static final Pattern ANONYMOUS_TYPE = Pattern.compile("_?_ZTI(?!Z).*_GLOBAL__N_.*");

    private static final Pattern GUARD = Pattern.compile("_?_ZGV(?!Z).*");

    private final List<Piece> pieces;

    private PrivateState(List<Piece> pieces) {
        this.pieces = pieces;
    }

    public static PrivateState of(Path object, Os os) throws IOException {
        return new PrivateState(ReferenceGraph.piecesOf(object, os));
    }

    /** Returns the thunks that can reach one of the variables. */
    public Set<String> thunks() {
        List<Piece> state = pieces.stream().filter(PrivateState::isPrivate).toList();
        return state.isEmpty()
                ? Set.of()
                : ReferenceGraph.of(pieces).usersOf(state).thunks();
    }

    /**
     * Returns whether the unit's initialisers can change what all units share, as those do that add something to a
     * registry. They can through a shared variable, or through a shared function, which has the variables of one unit.
     */
    public boolean initialisersReachSharedState() {
        Set<Piece> reached = reachedFrom(
                pieces.stream().filter(piece -> piece.kind == Kind.INITIALISERS).toList());
        List<Piece> shared =
                reached.stream().filter(piece -> !piece.globalNames.isEmpty()).toList();
        return reachedFrom(shared).stream().anyMatch(PrivateState::isVariable);
    }

    /** Returns whether it initialises an inline variable, which a guard, or with MSVC the linker, has only one unit do. */
    public boolean hasGuardedInitialiser() {
        return pieces.stream()
                .anyMatch(piece -> (piece.kind == Kind.INITIALISERS && piece.isMerged)
                        || piece.names.stream().anyMatch(GUARD.asMatchPredicate()));
    }

    public boolean isEmpty() {
        return pieces.stream().noneMatch(PrivateState::isPrivate);
    }

    private static Set<Piece> reachedFrom(Collection<Piece> starts) {
        Set<Piece> reached = new HashSet<>(starts);
        Deque<Piece> pending = new ArrayDeque<>(starts);
        while (!pending.isEmpty()) {
            pending.remove().targets.stream().filter(reached::add).forEach(pending::add);
        }
        return reached;
    }

    private static boolean isPrivate(Piece piece) {
        return piece.globalNames.isEmpty()
                && (isVariable(piece)
                        || (piece.kind == Kind.DATA
                                && piece.names.stream().anyMatch(ANONYMOUS_TYPE.asMatchPredicate())));
    }

    private static boolean isVariable(Piece piece) {
        return piece.kind == Kind.VARIABLE && !piece.names.stream().allMatch(NOT_A_VARIABLE.asMatchPredicate());
    }
}
