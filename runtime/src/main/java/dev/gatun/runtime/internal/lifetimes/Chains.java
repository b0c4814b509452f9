package dev.gatun.runtime.internal.lifetimes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the middle out of a long chain of values, each of which was only guessed to point to the one that made it. A loop
 * such as {@code image = image.toMatrix().toImage()} then stays bounded, and the first and the latest values stay alive.
 */
public final class Chains {
    private static final int LONGEST = 32;
    private static final int KEPT = 16;

    private Chains() {}

    /** Takes a new value that has just been given its sources. */
    public static void guessed(Wrapper value) {
        Wrapper maker = makerOf(value);
        value.depth = (byte) (maker == null ? 0 : maker.depth + 1);
        if (value.depth < LONGEST) {
            return;
        }
        List<Wrapper> chain = new ArrayList<>();
        for (Wrapper each = value;
                each != null && chain.size() <= LONGEST;
                each = each.depth == 0 ? null : makerOf(each)) {
            chain.add(each);
        }
        if (chain.size() > KEPT + 1) {
            cut(chain.get(KEPT - 1), chain.get(KEPT), chain.get(chain.size() - 1));
        }
        for (int i = 0; i < Math.min(KEPT, chain.size()); i++) {
            chain.get(i).depth = (byte) (Math.min(KEPT, chain.size()) - i);
        }
    }

    /** Takes a holder that has just kept an object which it probably only read, and which may have done the same. */
    static void read(Holder newest) {
        List<Slot> chain = new ArrayList<>(2);
        for (Holder each = newest; each != null && chain.size() < LONGEST; ) {
            Slot slot = each.lastRead;
            if (slot == null || chain.contains(slot)) {
                return;
            }
            chain.add(slot);
            each = slot.next();
        }
        if (chain.size() == LONGEST) {
            chain.get(KEPT).set(Source.NONE);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static void cut(Wrapper value, Wrapper maker, Wrapper first) {
        Source[] sources = value.sources().clone();
        for (int i = 0; i < sources.length; i++) {
            sources[i] = sources[i].target() == maker ? new Source.Kept(first) : sources[i];
        }
        value.dependOn(sources);
        if (value.claim != null && !value.claim.hasEnded()) {
            value.claim.dependOn(sources);
        }
    }

    /** Returns the source that has the longest chain behind it. */
    private static @Nullable Wrapper makerOf(Wrapper value) {
        Wrapper maker = null;
        for (Source source : value.sources()) {
            if (source.target() instanceof Wrapper each
                    && each.claim != null
                    && (maker == null || each.depth > maker.depth)) {
                maker = each;
            }
        }
        return maker;
    }
}
