package dev.gatun.build.objects;

import java.util.ArrayList;
import java.util.List;

/**
 * One function, variable or table of an object file: a section in ELF and COFF, and the bytes from one symbol to the
 * next in Mach-O. An undefined symbol is a piece too. Pieces are equal only to themselves.
 */
final class Piece {
    enum Kind {
        CODE,
        /** What no code can write. */
        DATA,
        VARIABLE,
        /** A list of the functions to run at load. */
        INITIALISERS,
        /** Unwind records, each naming a function and then its exception table. */
        UNWIND,
        IMPORT
    }

    final Kind kind;
    /** The symbols at this piece, local ones included. */
    final List<String> names = new ArrayList<>();
    /** Those of them that other objects can refer to. */
    final List<String> globalNames = new ArrayList<>();
    /** The targets of its relocations, in the order of their addresses. */
    final List<Piece> targets = new ArrayList<>();

    /** Whether it is a COFF section of which the linker keeps one, however many objects have it. */
    boolean isMerged;

    Piece(Kind kind) {
        this.kind = kind;
    }

    static Piece imported(String name) {
        return new Piece(Kind.IMPORT).named(name, true);
    }

    Piece named(String name, boolean global) {
        names.add(name);
        if (global) {
            globalNames.add(name);
        }
        return this;
    }
}
