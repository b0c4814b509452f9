package dev.gatun.runtime.internal.calls;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.JvmLibrary;
import dev.gatun.runtime.internal.access.RawMemory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The checked mode's memory for copies of arguments. Each has pages of its own in a large ring, which are protected once it is
 * freed. A touch of them then ends the process with a message. The C++ half is in {@code traps.hpp}.
 */
public final class TrappedMemory {
    public static final boolean ON = Boolean.getBoolean("gatun.check");

    /** These match {@code gatun::Traps}. */
    private static final int PAGE = 16 * 1024;

    private static final int PAGES = 1 << 16;
    private static final int START = 0;
    private static final int OPEN = 1;
    private static final int CLOSE = 2;

    /** Each range that is open takes up to two of the mappings that Linux allows a process. */
    private static final int MOST_OPEN = 8192;

    private static final BitSet IN_USE = new BitSet();

    /** The number of pages of each allocation, by its first. */
    private static final Map<Integer, Integer> LENGTHS = new HashMap<>();

    private static final Map<String, Long> MESSAGES = new HashMap<>();
    private static final ThreadLocal<List<Long>> UNNAMED = new ThreadLocal<>() {
        @Override
        protected List<Long> initialValue() {
            return new ArrayList<>();
        }
    };
    private static long control;

    /** The ring, and for each of its pages the address of a message. */
    private static long ring;

    private static long messages;
    private static int next;

    private TrappedMemory() {}

    /** The first shim that is loaded serves them all. */
    static synchronized void start(Shim shim) {
        if (ring == 0) {
            control = shim.entry(Shim.TRAPS);
            messages = RawMemory.allocate(8L * PAGES);
            for (int page = 0; page < PAGES; page++) {
                RawMemory.put64(messages + 8L * page, 0);
            }
            ring = Downcalls.narrow(control, START, messages, JvmLibrary.getCreatedJavaVms());
        }
    }

    /** Memory that does not fit the ring is ordinary, and is not checked. */
    static synchronized long allocate(long bytes) {
        int first = ring == 0 || LENGTHS.size() >= MOST_OPEN || bytes > (long) PAGE * PAGES / 16
                ? -1
                : reserve(pagesFor(bytes));
        if (first < 0 || Downcalls.narrow(control, OPEN, addressOf(first), (long) PAGE * pagesFor(bytes)) == 0) {
            return RawMemory.allocate(bytes);
        }
        IN_USE.set(first, first + pagesFor(bytes));
        LENGTHS.put(first, pagesFor(bytes));
        UNNAMED.get().add(addressOf(first));
        return addressOf(first);
    }

    static synchronized void free(long address) {
        Integer length = isInRing(address) ? LENGTHS.remove(pageOf(address)) : null;
        if (length == null) {
            RawMemory.free(address);
            return;
        }
        Downcalls.narrow(control, CLOSE, address, (long) PAGE * length);
        IN_USE.clear(pageOf(address), pageOf(address) + length);
    }

    /** Says what to print at a late touch of what this thread has allocated since it last said so. */
    public static synchronized void describeRecent(String message) {
        for (long address : UNNAMED.get()) {
            for (int i = 0; i < LENGTHS.getOrDefault(pageOf(address), 0); i++) {
                describe(pageOf(address) + i, message);
            }
        }
        UNNAMED.get().clear();
    }

    /** Returns an address at which any touch prints a message, or zero if there is none to be had. */
    public static synchronized long trap(String message) {
        int page = ring == 0 ? -1 : reserve(1);
        if (page < 0) {
            return 0;
        }
        IN_USE.set(page);
        describe(page, message);
        return addressOf(page) + PAGE / 2;
    }

    private static void describe(int page, String message) {
        RawMemory.put64(messages + 8L * page, MESSAGES.computeIfAbsent(message, TrappedMemory::inC));
    }

    private static long inC(String message) {
        byte[] bytes = (message + "\n\0").getBytes(UTF_8);
        long address = RawMemory.allocate(bytes.length);
        Bridge.CURRENT.write(bytes, bytes.length, byte.class, 1, address);
        return address;
    }

    /** Returns the first of so many free pages, going round the ring so that the pages freed last are used last. */
    private static int reserve(int pages) {
        for (int from : new int[] {next, 0}) {
            for (int first = IN_USE.nextClearBit(from); first + pages <= PAGES; ) {
                int taken = IN_USE.nextSetBit(first);
                if (taken < 0 || taken >= first + pages) {
                    next = first + pages;
                    return first;
                }
                first = IN_USE.nextClearBit(taken);
            }
        }
        return -1;
    }

    private static int pagesFor(long bytes) {
        return (int) ((bytes + PAGE - 1) / PAGE);
    }

    private static boolean isInRing(long address) {
        return ring != 0 && Long.compareUnsigned(address - ring, (long) PAGE * PAGES) < 0;
    }

    private static int pageOf(long address) {
        return (int) ((address - ring) / PAGE);
    }

    private static long addressOf(int page) {
        return ring + (long) PAGE * page;
    }
}
