package dev.gatun.runtime.internal.lifetimes;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** The values that were added to a holder. Each stays until it has been removed as often, or is closed. */
final class KeptSet {
    private static final int FIRST_SWEEP = 256;

    /** One value, with how often it was added under each noun, such as the "listener" of {@code addListener}. */
    static final class Entry {
        final Object value;
        final Source[] sources;
        final Map<String, Integer> counts = new HashMap<>(2);

        final Link link = new Link();

        /** Where an object lay when it was added. */
        final long address;

        Entry(Object value, Source[] sources) {
            this.value = value;
            this.sources = sources;
            address = value instanceof Wrapper object ? object.rawAddress() : 0;
        }
    }

    private final Attachments root;
    private final IdentityHashMap<Object, Entry> entries = new IdentityHashMap<>(4);
    private final Map<Long, Entry> byAddress = new HashMap<>(4);
    private int nextSweep = FIRST_SWEEP;

    /** What was last shared. Whoever got it keeps it, and a later one need only add what is new. */
    private WeakReference<@Nullable Bundle> shared = new WeakReference<>(null);

    private final List<Source> sinceShared = new ArrayList<>(0);

    KeptSet(Attachments root) {
        this.root = root;
    }

    /** Like the other changes, it makes its links without the lock, for the reason that {@link Slot} gives. */
    void add(Object value, Source[] sources, String noun) {
        Entry fresh = null;
        boolean sweep;
        synchronized (this) {
            Entry entry = entries.get(value);
            if (entry == null) {
                entry = new Entry(value, sources);
                fresh = entry;
                entries.put(value, entry);
                byAddress.put(entry.address, entry);
                noteForSharing(sources);
            }
            entry.counts.merge(noun, 1, (count, one) -> count == Integer.MAX_VALUE ? count : count + one);
            sweep = entries.size() >= nextSweep;
        }
        if (fresh != null) {
            root.link(fresh.link, sources);
        }
        // A holder that sees objects come and be closed stays bounded.
        if (sweep) {
            removeIf(each -> each.value instanceof Wrapper object
                    ? object.closed
                    : each.value instanceof Pointer pointer && pointer.isNull());
        }
    }

    private void noteForSharing(Source[] sources) {
        if (shared.get() == null || sinceShared.size() > 2 * entries.size()) {
            shared.clear();
            sinceShared.clear();
        } else {
            Collections.addAll(sinceShared, sources);
        }
    }

    /** Undoes one addition under a noun, or given none under any. Returns whether the value is now gone. */
    boolean remove(Object value, String noun) {
        Entry entry;
        synchronized (this) {
            entry = entries.get(value);
            if (entry == null) {
                return false;
            }
            String counted = noun.isEmpty() && !entry.counts.containsKey(noun)
                    ? entry.counts.keySet().iterator().next()
                    : noun;
            entry.counts.computeIfPresent(counted, (same, count) -> count == 1 ? null : count - 1);
            if (!entry.counts.isEmpty()) {
                return false;
            }
            entries.remove(value);
            byAddress.remove(entry.address, entry);
        }
        root.unlink(entry.link);
        return true;
    }

    void removeIf(Predicate<Entry> isGone) {
        List<Entry> gone;
        synchronized (this) {
            gone = entries.values().stream().filter(isGone).toList();
            for (Entry entry : gone) {
                entries.remove(entry.value);
                byAddress.remove(entry.address, entry);
            }
            nextSweep = Math.max(FIRST_SWEEP, 2 * entries.size());
        }
        gone.forEach(entry -> root.unlink(entry.link));
    }

    synchronized int size() {
        return entries.size();
    }

    synchronized @Nullable Wrapper objectAt(long address) {
        Entry entry = byAddress.get(address);
        return entry != null && entry.value instanceof Wrapper object && !object.closed ? object : null;
    }

    /** Adds what is kept now, in a time that on average does not grow with how much that is. */
    synchronized void share(List<Source> into) {
        if (entries.size() <= Holder.MOST_LISTED) {
            entries.values().forEach(entry -> Collections.addAll(into, entry.sources));
            return;
        }
        Bundle last = shared.get();
        // What has been removed stays in the earlier bundles, until it is most of them.
        if (last == null || last.size + sinceShared.size() > 4 * entries.size()) {
            sinceShared.clear();
            entries.values().forEach(entry -> Collections.addAll(sinceShared, entry.sources));
            last = null;
        }
        if (last == null || !sinceShared.isEmpty()) {
            last = new Bundle(sinceShared, last);
            shared = new WeakReference<>(last);
            sinceShared.clear();
        }
        into.add(new Source.Kept(last));
    }
}
