package dev.gatun.benchmarks;

import by_gatun.Counter;
import by_gatun.global.workloads;

/** Ends after its first call or, given an argument, its first object. */
public final class FirstWithGatun {
    private FirstWithGatun() {}

    public static void main(String[] arguments) {
        System.out.println(arguments.length == 0 ? workloads.add(2, 3) : new Counter(2).increase(3));
    }
}
