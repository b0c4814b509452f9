package dev.gatun.crossing;

/** How an object that Java owns depends on the receiver and the arguments of the call that made it. */
public enum Dependency {
    NONE,
    /** It may point into them, so they stay reachable. */
    REFERS,
    /** It is a copy, and depends on whatever the original does. */
    COPY,
    /** It looks into them, so closing or resizing one of them ends it too. */
    VIEW
}
