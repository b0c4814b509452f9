package dev.gatun.runtime.internal.lifetimes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Frees unreachable objects that wait only for each other. It finds the strongly connected components by Kosaraju's
 * method, which yields dependents first, and uses no recursion, since a chain may be millions long.
 */
final class Cycles {
    private record Visit(Links links, Iterator<Links> needed) {}

    private final Map<Links, List<Links>> dependents = new HashMap<>();

    /** The latest first. */
    private final Deque<Links> finished = new ArrayDeque<>();

    private Cycles() {}

    static void free(Collection<Links> suspects, Consumer<Claim> reap) {
        Cycles graph = new Cycles();
        suspects.forEach(graph::explore);
        Set<Links> placed = new HashSet<>();
        for (Links first : graph.finished) {
            if (placed.add(first)) {
                graph.freeIfClosed(graph.componentOf(first, placed), reap);
            }
        }
    }

    private void explore(Links start) {
        Deque<Visit> path = new ArrayDeque<>();
        enter(start, path);
        while (!path.isEmpty()) {
            Visit visit = path.getLast();
            if (!visit.needed().hasNext()) {
                finished.push(path.removeLast().links());
                continue;
            }
            Links needed = visit.needed().next();
            enter(needed, path);
            List<Links> known = dependents.get(needed);
            if (known != null) {
                known.add(visit.links());
            }
        }
    }

    private void enter(Links links, Deque<Visit> path) {
        if (links.isWaiting() && !dependents.containsKey(links)) {
            dependents.put(links, new ArrayList<>(1));
            path.add(new Visit(links, links.needed().iterator()));
        }
    }

    private List<Links> componentOf(Links first, Set<Links> placed) {
        List<Links> component = new ArrayList<>(List.of(first));
        for (int i = 0; i < component.size(); i++) {
            for (Links dependent : dependentsOf(component.get(i))) {
                if (placed.add(dependent)) {
                    component.add(dependent);
                }
            }
        }
        return component;
    }

    /** A dependent outside the component has yet to end, and its end brings the reaper back here. */
    private void freeIfClosed(List<Links> component, Consumer<Claim> reap) {
        Set<Links> members = new HashSet<>(component);
        for (Links member : component) {
            if (dependentsOf(member).stream().filter(members::contains).count() != member.dependents()) {
                return;
            }
        }
        // The newest first, but children after the parents that delete them, which are as a rule older.
        component.sort(Comparator.comparing((Links links) -> links.fate != Links.Fate.OWN)
                .thenComparingLong(links -> links.fate == Links.Fate.OWN ? -links.claim.serial : links.claim.serial));
        component.forEach(links -> reap.accept(links.claim));
    }

    private List<Links> dependentsOf(Links links) {
        return dependents.getOrDefault(links, List.of());
    }
}
