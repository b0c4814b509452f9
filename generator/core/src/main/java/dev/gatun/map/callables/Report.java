package dev.gatun.map.callables;

import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What mapping leaves unbound: the first reason for each declaration. */
public final class Report {
    private final Map<String, Unbound> unbound = new LinkedHashMap<>();

    public void add(Origin origin, String cppName, Unbound.Reason reason, String detail) {
        unbound.putIfAbsent(cppName, new Unbound(origin, cppName, reason, detail));
    }

    public void add(Callable callable, Unbound.Reason reason, String detail) {
        if (!callable.quiet()) {
            add(callable.origin(), callable.display(), reason, detail);
        }
    }

    public List<Unbound> all() {
        return List.copyOf(unbound.values());
    }
}
