package dev.gatun.read;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Standard;
import dev.gatun.cpp.Unbound;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps track of the types that declarations reach, and of which have yet to be read. */
final class Discovery {
    private static final int MOST_INSTANCES = 50_000;

    /** A type to read; {@code whole} if its members are wanted even though it lies outside the bound headers. */
    record Found(Named type, Trail trail, boolean whole) {}

    private final Findings findings;
    private final Directives directives;
    private final Map<Named, Found> found = new HashMap<>();
    private final Map<String, List<Found>> instances = new HashMap<>();
    private final List<Found> unread = new ArrayList<>();
    private int instanceCount;

    Discovery(Findings findings, Directives directives) {
        this.findings = findings;
        this.directives = directives;
    }

    void reach(CppType type, Trail trail) {
        switch (type) {
            case CppType.Const(CppType inner) -> reach(inner, trail);
            case CppType.Pointer(CppType target) -> reach(target, trail);
            case CppType.Reference reference -> reach(reference.target(), trail);
            case CppType.Array array -> reach(array.element(), trail);
            case CppType.Signature function -> {
                reach(function.result(), trail);
                function.parameters().forEach(parameter -> reach(parameter, trail));
                if (function.alias() != null) {
                    reachOuter(function.alias().name(), trail);
                }
            }
            case Named named -> reach(named, trail, false);
            default -> {}
        }
    }

    void reach(Named type, Trail from, boolean whole) {
        Found before = found.get(type);
        if (before != null) {
            if (whole && !before.whole()) {
                queue(new Found(type, before.trail(), true));
            }
            return;
        }
        if (isRefused(type, from)) {
            return;
        }
        findings.refusals.remove(type);
        Found now = new Found(
                type,
                type.kind() == Named.Kind.INSTANCE ? from.through(type.name().generic()) : from,
                whole);
        queue(now);
        if (type.kind() == Named.Kind.INSTANCE) {
            instances
                    .computeIfAbsent(type.name().generic(), name -> new ArrayList<>())
                    .add(now);
            if (++instanceCount > MOST_INSTANCES) {
                throw new InputException("The headers lead to more than " + MOST_INSTANCES + " template instances, the"
                        + " last being " + type.display() + ". Leave out the template that multiplies with --skip.");
            }
        }
        List<CppType> contents = isSmartPointer(type)
                ? type.arguments().subList(0, 1)
                : type.standard().contents(type);
        contents.forEach(content -> reach(content, from));
        if (type.kind() != Named.Kind.ENUM) {
            reachOuter(type.name(), from);
        }
    }

    void reachOuter(Name name, Trail trail) {
        if (name.outer() != null && !name.isStandard()) {
            reach(name.outer(), trail, false);
        }
    }

    private boolean isRefused(Named type, Trail trail) {
        Optional<String> limit = type.kind() == Named.Kind.INSTANCE
                ? trail.limitBefore(type.name().generic())
                : Optional.empty();
        Named outer = type.name().outer();
        if (directives.say(Directive.Kind.SKIP, type)
                || (outer != null && directives.say(Directive.Kind.SKIP, outer))) {
            findings.refusals.put(type, new Unbound("", 0, type.display(), Unbound.Reason.SKIPPED, ""));
        } else if (limit.isPresent()) {
            findings.refusals.put(type, new Unbound("", 0, type.display(), Unbound.Reason.LIMIT, limit.get()));
        } else {
            return false;
        }
        return true;
    }

    private void queue(Found type) {
        found.put(type.type(), type);
        if (Standard.of(type.type()).hasJavaClass() && !isSmartPointer(type.type())) {
            unread.add(type);
        }
    }

    private boolean isSmartPointer(Named type) {
        return !type.arguments().isEmpty() && directives.say(Directive.Kind.SMART_POINTER, type);
    }

    List<Found> takeUnread() {
        List<Found> taken = List.copyOf(unread);
        unread.clear();
        return taken;
    }

    List<Found> instancesOf(String template) {
        return instances.getOrDefault(template, List.of());
    }

    Trail trailOf(Named type) {
        return found.containsKey(type) ? found.get(type).trail() : Trail.START;
    }
}
