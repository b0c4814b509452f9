package dev.gatun.read.context;

import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes back what a piece of work has recorded, if that work throws. */
final class Journal {
    private final Deque<Runnable> undos = new ArrayDeque<>();
    private int depth;

    /** Runs work, which may run more inside itself. */
    void allOrNothing(Runnable work) {
        int before = undos.size();
        boolean done = false;
        depth++;
        try {
            work.run();
            done = true;
        } finally {
            while (!done && undos.size() > before) {
                undos.pop().run();
            }
            if (--depth == 0) {
                undos.clear();
            }
        }
    }

    /** Notes how to take back a change. */
    void note(Runnable undo) {
        if (depth > 0) {
            undos.push(undo);
        }
    }

    /** Returns an empty map that keeps its order and notes its own changes. Its views cannot change it. */
    <K, V> Map<K, V> newMap() {
        return new NotingMap<>();
    }

    /** The other ways to change a map, such as {@code merge}, are written in terms of these. */
    private final class NotingMap<K, V> extends AbstractMap<K, V> {
        private final Map<K, V> entries = new LinkedHashMap<>();

        @Override
        public @Nullable V put(K key, V value) {
            V old = entries.put(key, value);
            note(() -> entries.compute(key, (_, _) -> old));
            return old;
        }

        @Override
        @SuppressWarnings("unchecked") // The key was in the map.
        public @Nullable V remove(Object key) {
            V old = entries.remove(key);
            if (old != null) {
                note(() -> entries.put((K) key, old));
            }
            return old;
        }

        @Override
        public @Nullable V get(Object key) {
            return entries.get(key);
        }

        @Override
        public boolean containsKey(Object key) {
            return entries.containsKey(key);
        }

        @Override
        public Set<Entry<K, V>> entrySet() {
            return Collections.unmodifiableSet(entries.entrySet());
        }
    }
}
