package dev.gatun.runtime.internal.lifetimes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Many sources as one, which never changes. Any number of objects can then keep them all at the cost of one. */
final class Bundle {
    /** It frees nothing, and only stands between those objects and the sources in the order of destruction. */
    private static final class BundleClaim extends Claim {
        BundleClaim(Bundle bundle) {
            super(bundle);
        }

        @Override
        void destroy() {}
    }

    final Source[] sources;
    final int size;
    final Claim claim = new BundleClaim(this);

    Bundle(List<Source> own, @Nullable Bundle earlier) {
        List<Source> all = new ArrayList<>(own);
        if (earlier != null) {
            all.add(new Source.Kept(earlier));
        }
        sources = all.toArray(Source.NONE);
        size = own.size() + (earlier == null ? 0 : earlier.size);
        claim.links().setMadeFrom(Dependencies.ofStored(sources));
    }
}
