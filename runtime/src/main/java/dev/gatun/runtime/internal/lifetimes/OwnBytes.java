package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.RawMemory;

/** Looks in an object's own bytes for addresses. */
final class OwnBytes {
    private static final int MOST_SEARCHED = 2048;

    private OwnBytes() {}

    /** Returns whether an aligned word of one object is an address inside another. */
    static boolean pointInto(Wrapper from, Wrapper to) {
        long start = from.place();
        long size = to.type.size() * Math.max(1, to.rawCapacity());
        for (long at = 0, end = searched(from); at + 8 <= end; at += 8) {
            if (Long.compareUnsigned(RawMemory.get64(start + at) - to.rawAddress(), size) < 0) {
                return true;
            }
        }
        return false;
    }

    static long[] wordsOf(Wrapper object) {
        long[] words = new long[(int) searched(object) / 8];
        for (int i = 0; i < words.length; i++) {
            words[i] = RawMemory.get64(object.place() + 8L * i);
        }
        return words;
    }

    private static long searched(Wrapper object) {
        return object.rawAddress() == 0 ? 0 : Math.min(object.type.size(), MOST_SEARCHED);
    }
}
