package dev.gatun.runtime.internal.lifetimes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** What one claim depends on. It holds other claims and not their Java objects, which would keep a cycle reachable. */
final class Dependencies {
    static final Dependencies NONE = new Dependencies(0);

    private Links[] claims;
    private int count;

    /** What something else frees once it is unreachable, and objects whose overrides a destructor may call. */
    private @Nullable List<Object> reachable;

    private Dependencies(int expected) {
        claims = new Links[expected];
    }

    static Dependencies of(Source[] sources) {
        Dependencies found = new Dependencies(sources.length);
        for (Source source : sources) {
            found.add(source.target());
        }
        return found.trimmed();
    }

    /** For what a call stored. An address that C++ gave is left out, as it often keeps the very object that stores it. */
    static Dependencies ofStored(Source... sources) {
        Dependencies found = new Dependencies(sources.length);
        for (Source source : sources) {
            if (!(source.target() instanceof Pointer pointer && Sources.isFromCpp(pointer))) {
                found.add(source.target());
            }
        }
        return found.trimmed();
    }

    static Dependencies on(Claim claim) {
        Dependencies found = new Dependencies(1);
        found.addClaim(claim);
        return found;
    }

    Links[] claims() {
        return claims;
    }

    private void add(Object target) {
        if (target instanceof Wrapper object) {
            addClaim(object.claim);
            if (object.peer != null) {
                keep(object);
            }
        } else if (target instanceof Temporaries temporaries) {
            addClaim(temporaries.claim());
        } else if (target instanceof Bundle bundle) {
            addClaim(bundle.claim);
        } else {
            keep(target);
        }
    }

    private void addClaim(@Nullable Claim claim) {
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

    private Dependencies trimmed() {
        if (count < claims.length) {
            claims = Arrays.copyOf(claims, count);
        }
        return this;
    }
}
