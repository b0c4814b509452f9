package dev.gatun.map.callables;

import dev.gatun.cpp.Faults;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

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

    /** Returns what the work for one declaration gives. If Gatun has a bug there, that is nothing, and a line here. */
    public <T> List<T> guard(Origin origin, String cppName, Supplier<List<T>> work) {
        return Faults.collect(
                work, detail -> unbound.put(cppName, new Unbound(origin, cppName, Unbound.Reason.FAULT, detail)));
    }

    public <T> List<T> guard(Callable callable, Supplier<List<T>> work) {
        return guard(callable.origin(), callable.display(), work);
    }

    public List<Unbound> all() {
        return List.copyOf(unbound.values());
    }
}
