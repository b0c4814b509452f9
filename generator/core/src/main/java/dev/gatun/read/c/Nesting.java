package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Decides where a type goes that is defined inside a struct. C gives it file scope, and C++ makes it a member. It stays
 * a member, as in a header that C++ reads itself, unless something outside uses it. Then all the types in that struct
 * move to file scope.
 */
final class Nesting {
    private final CHeaders headers;
    private final Set<DeclarationGroup> flat = new HashSet<>();
    private final Deque<Cursor> open = new ArrayDeque<>();

    Nesting(CHeaders headers) {
        this.headers = headers;
    }

    /** Returns how many structs have lost their types. If that grows, what was printed before is out of date. */
    int moves() {
        return flat.size();
    }

    void flatten(DeclarationGroup declaration) {
        flat.add(declaration);
    }

    /** Flattens a declaration whose types C++ would not take as members. */
    void check(DeclarationGroup declaration) {
        Cursor type = declaration.tag();
        if (type != null && CHeaders.within(type).anyMatch(this::cannotBeMember)) {
            flatten(declaration);
        }
    }

    private boolean cannotBeMember(Cursor inner) {
        Cursor parent = headers.parentOf(inner).orElse(null);
        if (parent == null || !inner.kind().isTag() || !inner.is(Cursor.Is.DEFINITION)) {
            return false;
        }
        if (DeclarationGroup.hasTag(inner)) {
            return parent.is(Cursor.Is.ANONYMOUS) || !inner.first().equals(inner);
        }
        return inner.kind() == CursorKind.ENUM && parent.is(Cursor.Is.ANONYMOUS_MEMBER);
    }

    /** Returns whether a type is printed between the braces of another. */
    boolean isMember(Cursor type) {
        return headers.parentOf(type).isPresent()
                && headers.ownerOf(type).filter(flat::contains).isEmpty();
    }

    /** Notes that what is being printed names a type. */
    void use(Cursor type) {
        if (headers.parentOf(type).filter(parent -> !open.contains(parent)).isPresent()) {
            headers.ownerOf(type).ifPresent(this::flatten);
        }
    }

    boolean isInRecord() {
        return !open.isEmpty();
    }

    String inside(Cursor record, Supplier<String> members) {
        open.push(record);
        try {
            return members.get();
        } finally {
            open.pop();
        }
    }
}
