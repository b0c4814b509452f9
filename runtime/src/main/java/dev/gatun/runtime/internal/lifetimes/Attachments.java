package dev.gatun.runtime.internal.lifetimes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * What a root owner holds on behalf of itself and of the objects inside it. Few objects need any. An object that no Java
 * object owns has its own, which {@link Unowned} finds by its address.
 */
final class Attachments {
    /** Serves variables and the functions that have no holder, and tracks the containers that no Java object owns. */
    static final Attachments OF_PROCESS = new Attachments(null);

    /** Null where nothing says when the object ends. */
    private final @Nullable Claim owner;

    /** The newest holder at each address, which leads to the others there. */
    private final NavigableMap<Long, Holder> holders = new TreeMap<>();

    private @Nullable NavigableMap<Long, Source.Storage> containers;
    private @Nullable List<Temporaries> temporaries;
    private @Nullable StoresClaim stores;
    private boolean lent;

    /** What will delete the owner. It is only kept reachable, and not needed, since it has to go first. */
    @Nullable
    Wrapper deleter;

    /** Set for a C handle that {@code close()} frees. */
    @Nullable
    CHandle handle;

    /** The lambdas that only the owner keeps reachable. */
    private volatile @Nullable List<HeldLambda.Owned> lambdas;

    boolean released;

    /** Whether it has ever had a holder. Most that only track a container have not. */
    volatile boolean holds;

    /** Frees the stores when these attachments are unreachable. */
    private static final class StoresClaim extends Claim {
        final Queue<CopyStore> all = new ConcurrentLinkedQueue<>();

        StoresClaim(Attachments holder) {
            super(holder);
        }

        @Override
        void destroy() {
            for (CopyStore store = all.poll(); store != null; store = all.poll()) {
                store.release();
            }
        }
    }

    Attachments(@Nullable Claim owner) {
        this.owner = owner;
    }

    List<HeldLambda.Owned> lambdas() {
        return Objects.requireNonNullElse(lambdas, List.of());
    }

    void lambdas(List<HeldLambda.Owned> all) {
        lambdas = all;
    }

    /** Returns those that track the containers in an object. */
    static Attachments ofRoot(Wrapper object) {
        Wrapper root = KeepAlive.rootOf(object);
        return root == null ? OF_PROCESS : root.attached();
    }

    /** Returns those that have what an object keeps, if there are any that it knows of. */
    static @Nullable Attachments ifAny(Wrapper object) {
        Wrapper root = KeepAlive.rootOf(object);
        return root == null ? object.attachments : root.attachments;
    }

    /** A struct and its first field have one address, so the type tells them apart. */
    synchronized Holder holderAt(long address, @Nullable WrapperType<?> type, Source[] sources) {
        Holder found = find(address, type);
        if (found == null) {
            found = new Holder(this, address, type, holders.get(address));
            holders.put(address, found);
            holds = true;
            for (Source source : sources) {
                if (source instanceof Source.Storage storage && !storage.moved) {
                    storage.addElement(address);
                }
            }
        }
        return found;
    }

    @SuppressWarnings("ReferenceEquality")
    synchronized @Nullable Holder find(long address, @Nullable WrapperType<?> type) {
        Holder each = holders.get(address);
        while (each != null && each.type != type) {
            each = each.next;
        }
        return each;
    }

    /** Returns the holders at the addresses of a range, or null if there are more than {@code most}. */
    synchronized @Nullable List<Holder> holdersIn(long from, long to, int most) {
        List<Holder> found = new ArrayList<>(2);
        for (Holder first : holders.subMap(from, to).values()) {
            for (Holder each = first; each != null; each = each.next) {
                found.add(each);
            }
            if (found.size() > most) {
                return null;
            }
        }
        return found;
    }

    /** Has the owner be destroyed before these, in place of those that the link had. */
    void link(Link link, Source... sources) {
        // This runs without the lock, since it may take that of other attachments.
        if (owner != null && !owner.hasEnded()) {
            owner.links().store(link, Dependencies.ofStored(sources));
        }
    }

    void unlink(Link link) {
        if (owner != null && !owner.hasEnded()) {
            owner.links().forget(link);
        }
    }

    /** Takes the copies that the owner was constructed from. */
    void own(Temporaries owned) {
        link(new Link(), new Source.Kept(owned));
        synchronized (this) {
            if (temporaries == null) {
                temporaries = new ArrayList<>(1);
            }
            temporaries.add(owned);
        }
    }

    synchronized CopyStore newStore(boolean many) {
        if (stores == null) {
            stores = new StoresClaim(this);
            if (owner != null && !owner.hasEnded()) {
                owner.links().store(new Link(), Dependencies.on(stores));
            }
        }
        CopyStore store = new CopyStore(many);
        stores.all.add(store);
        return store;
    }

    synchronized Source.Storage storageAt(long container) {
        if (containers == null) {
            containers = new TreeMap<>();
        }
        return containers.computeIfAbsent(container, address -> new Source.Storage());
    }

    /**
     * Ends every borrow from the containers that lie in a range of addresses. Returns the holders among their elements,
     * which are no longer known by their addresses.
     */
    synchronized List<Holder> invalidate(long from, long size) {
        if (containers == null) {
            return List.of();
        }
        List<Holder> moved = new ArrayList<>(0);
        Map<Long, Source.Storage> inside = containers.subMap(from, from + size);
        for (Source.Storage storage : inside.values()) {
            storage.moved = true;
            for (long element : storage.elements) {
                for (Holder each = holders.remove(element); each != null; each = each.next) {
                    moved.add(each);
                }
            }
        }
        inside.clear();
        return moved;
    }

    synchronized boolean isPointedInto() {
        return !holders.isEmpty() || temporaries != null;
    }

    /** Adds the copies that the owner was constructed from, which only the collector may free from now on. */
    synchronized void lendTemporaries(List<Source> into) {
        for (Temporaries each : temporaries == null ? List.<Temporaries>of() : temporaries) {
            into.add(new Source.Kept(each));
            lent = true;
        }
    }

    /** Frees the copies that nothing else may point to, once the owner has ended. */
    synchronized void release() {
        released = true;
        if (!lent && temporaries != null) {
            temporaries.forEach(Temporaries::release);
        }
        if (stores != null) {
            stores.free();
        }
        holders.clear();
    }
}
