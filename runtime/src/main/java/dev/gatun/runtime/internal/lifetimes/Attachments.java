package dev.gatun.runtime.internal.lifetimes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a root owner holds on behalf of itself and of the objects inside it. Few objects need any. */
final class Attachments {
    /** Serves variables, and objects that no Java object owns: nothing says when those end. */
    static final Attachments UNOWNED = new Attachments(null);

    private static final int FIRST_SWEEP = 256;

    private record Field(long address, String name) {}

    /** Null for what lasts for good. */
    private final @Nullable Claim owner;

    private final Map<Field, Source[]> fields = new HashMap<>();

    /** With the key of each one's link. */
    private final IdentityHashMap<Object, Object> kept = new IdentityHashMap<>();

    private final List<Temporaries> temporaries = new ArrayList<>();
    private final NavigableMap<Long, Source.Storage> containers = new TreeMap<>();
    private boolean lent;

    /** What will delete the owner. It is only kept reachable, and not needed, since it has to go first. */
    @Nullable
    Wrapper deleter;

    private int nextSweep = FIRST_SWEEP;

    Attachments(@Nullable Claim owner) {
        this.owner = owner;
    }

    static Attachments ofRoot(Wrapper object) {
        Wrapper root = KeepAlive.rootOf(object);
        return root == null ? UNOWNED : root.attached();
    }

    void setField(long address, String name, Source[] value) {
        Field field = new Field(address, name);
        link(field, value);
        synchronized (this) {
            fields.put(field, value);
        }
    }

    void keep(Source[] sources) {
        for (Source source : sources) {
            Object key = new Object();
            if (keepOnce(source.target(), key)) {
                link(key, source);
            }
        }
        for (Object key : sweep()) {
            if (owner != null) {
                owner.links().forget(key);
            }
        }
    }

    /** Drops what has been closed, so that a holder which sees objects come and go stays bounded. Returns their keys. */
    private synchronized List<Object> sweep() {
        if (kept.size() < nextSweep) {
            return List.of();
        }
        List<Object> keys = new ArrayList<>();
        for (Object target : List.copyOf(kept.keySet())) {
            if (target instanceof Wrapper object && object.closed) {
                keys.add(kept.remove(target));
            }
        }
        nextSweep = Math.max(FIRST_SWEEP, 2 * kept.size());
        return keys;
    }

    private synchronized boolean keepOnce(Object target, Object key) {
        return kept.putIfAbsent(target, key) == null;
    }

    void own(Temporaries owned) {
        link(new Object(), new Source.Kept(owned));
        synchronized (this) {
            temporaries.add(owned);
        }
    }

    /** Runs without this lock, since it may take that of other attachments. */
    private void link(Object key, Source... sources) {
        if (owner != null && !owner.hasEnded()) {
            owner.links().store(key, Dependencies.ofStored(sources));
        }
    }

    /** Returns everything that is held now. */
    synchronized List<Object> targets() {
        List<Object> targets = new ArrayList<>(temporaries);
        targets.addAll(kept.keySet());
        for (Source[] value : fields.values()) {
            for (Source source : value) {
                targets.add(source.target());
            }
        }
        return targets;
    }

    /** Returns whether a field holds a pointer that the program made, with this address. */
    synchronized boolean hasFieldAt(long address) {
        return fields.values().stream().anyMatch(value -> Sources.isAmong(address, value));
    }

    synchronized Source.Storage storageAt(long container) {
        return containers.computeIfAbsent(container, address -> new Source.Storage());
    }

    /** Ends every borrow from the containers that lie in a range of addresses. */
    synchronized void invalidate(long from, long size) {
        Map<Long, Source.Storage> inside = containers.subMap(from, from + size);
        inside.values().forEach(storage -> storage.moved = true);
        inside.clear();
    }

    synchronized boolean isPointedInto() {
        return !(fields.isEmpty() && kept.isEmpty() && temporaries.isEmpty());
    }

    /** Notes that a copy of the owner points to these things too, so that only the collector may free them. */
    synchronized Attachments lend() {
        lent = true;
        return this;
    }

    /** Likewise for an object that was made from the owner, and returns what that must keep. */
    synchronized Source[] lendCopies() {
        Source[] copies = new Source[temporaries.size()];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = new Source.Kept(temporaries.get(i));
            lent = true;
        }
        return copies;
    }

    synchronized void release() {
        if (!lent) {
            temporaries.forEach(Temporaries::release);
        }
    }
}
