package dev.gatun.runtime.glue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Sources as a claim may hold them: without the Java objects of other claims, which would keep a cycle reachable. */
final class Needs {
    static final Needs NONE = new Needs(0);

    private Links[] claims;
    private int count;

    /** What something else frees once it is unreachable, and objects whose overrides a destructor may call. */
    private @Nullable List<Object> reachable;

    private Needs(int expected) {
        claims = new Links[expected];
    }

    static Needs of(Source[] sources) {
        Needs needs = new Needs(sources.length);
        for (Source source : sources) {
            needs.add(source.target());
        }
        return needs.trimmed();
    }

    /** For what a call stored. An address that C++ gave is left out, as it often keeps the very object that stores it. */
    static Needs ofStored(Source... sources) {
        Needs needs = new Needs(sources.length);
        for (Source source : sources) {
            if (!(source.target() instanceof Pointer pointer && Anchor.isBehind(pointer))) {
                needs.add(source.target());
            }
        }
        return needs.trimmed();
    }

    Links[] claims() {
        return claims;
    }

    private void add(Object target) {
        if (target instanceof NativeObject object) {
            addClaim(object.ownership);
            if (object.peer != null) {
                keep(object);
            }
        } else if (target instanceof Temporaries temporaries) {
            addClaim(temporaries.claim());
        } else if (target instanceof Attachments lent) {
            lent.targets().forEach(this::add);
        } else {
            keep(target);
        }
    }

    private void addClaim(@Nullable Ownership claim) {
        if (claim != null) {
            if (count == claims.length) {
                claims = Arrays.copyOf(claims, 2 * count + 1);
            }
            claims[count++] = claim.links();
        }
    }

    private void keep(Object target) {
        if (reachable == null) {
            reachable = new ArrayList<>(2);
        }
        reachable.add(target);
    }

    private Needs trimmed() {
        if (count < claims.length) {
            claims = Arrays.copyOf(claims, count);
        }
        return this;
    }
}
