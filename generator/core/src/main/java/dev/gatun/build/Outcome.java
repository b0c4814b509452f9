package dev.gatun.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** How a native build ended. Each failure says what the next attempt can change. */
public sealed interface Outcome {
    /**
     * The shim linked.
     *
     * @param libraries what the classifier jar holds, in load order: the shim is last
     * @param opened what it holds besides, for those to open
     * @param notFound the names of such libraries that are not on the library path
     */
    record Linked(List<Path> libraries, List<Path> opened, List<String> notFound) implements Outcome {}

    /** There is no library yet. */
    sealed interface Failed extends Outcome {}

    /**
     * Everything compiled, but the linker found no definition for some symbols.
     *
     * @param resolved what the shim imports and got: from a library, the C and C++ runtimes among them, or from a
     *     user's source
     */
    record Unresolved(List<Symbol> missing, Set<String> resolved) implements Failed {}

    /**
     * Everything compiled, but several objects define one symbol.
     *
     * @param diagnostics all that the linker printed
     */
    record DefinedTwice(String diagnostics) implements Failed {}

    /**
     * The compiler rejected lines of the shim that libclang accepted.
     *
     * @param diagnostics all that the compiler printed
     */
    record Rejected(List<ShimError> errors, String diagnostics) implements Failed {}

    /**
     * A symbol with no definition.
     *
     * @param name as in the target's object files, so with a leading underscore on macOS
     * @param thunks every thunk that reaches it, directly or through inline functions, vtables and typeinfo
     * @param neededElsewhere whether it would still be needed without those thunks: by a user's source, a static
     *     library or a static initialiser
     */
    record Symbol(String name, String demangled, Set<String> thunks, boolean neededElsewhere) {}

    /**
     * One compiler error.
     *
     * @param message its first line, without the position
     * @param ids the {@code #line} ids that it, its notes or its instantiation history mention; never empty
     */
    record ShimError(String message, List<String> ids) {}
}
