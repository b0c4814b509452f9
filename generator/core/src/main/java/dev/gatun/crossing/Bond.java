package dev.gatun.crossing;

import java.util.List;

/** How an owned object depends on what it was made from. */
public enum Bond {
    NONE(""),
    /** It may point into its sources, so they stay reachable. */
    REFERS("refer"),
    /** It is a copy, and depends on whatever the original does. */
    COPY("copy"),
    /** It looks into its sources, so closing or resizing one of them ends it too. */
    VIEW("view");

    private final String method;

    Bond(String method) {
        this.method = method;
    }

    /** Returns Java that records the bond and yields {@code object}. */
    public String tie(String object, List<String> sources) {
        return this == NONE || sources.isEmpty()
                ? object
                : JavaTypes.glue("Lifetimes") + "." + method + "(" + object + Lenders.trailing(sources) + ")";
    }
}
