package dev.gatun.runtime.glue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** What a root owner holds on behalf of itself and of the objects inside it. Few objects need any. */
final class Attachments {
    /** Serves variables, and objects that no Java object owns: nothing says when those end. */
    static final Attachments UNOWNED = new Attachments();

    private record Field(long address, String name) {}

    private final Map<Field, Object> fields = new HashMap<>();
    private final Set<Object> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Temporaries> temporaries = new ArrayList<>();
    private final NavigableMap<Long, Source.Storage> containers = new TreeMap<>();
    private boolean lent;

    static Attachments ofRoot(NativeObject object) {
        NativeObject root = Lifetimes.rootOf(object);
        return root == null ? UNOWNED : root.attached();
    }

    synchronized void setField(long address, String name, Object value) {
        fields.put(new Field(address, name), value);
    }

    synchronized void keep(Source[] sources) {
        for (Source source : sources) {
            kept.add(source.target());
        }
    }

    synchronized void own(Temporaries owned) {
        temporaries.add(owned);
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
