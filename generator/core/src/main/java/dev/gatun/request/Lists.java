package dev.gatun.request;

import java.util.List;
import java.util.stream.Stream;

/** Joins the lists that requests are made of. */
public final class Lists {
    private Lists() {}

    /** Keeps the order, and the first of any that repeat. */
    public static <T> List<T> union(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
