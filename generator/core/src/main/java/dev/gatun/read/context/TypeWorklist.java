package dev.gatun.read.context;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Unbound;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The classes and enums that declarations use. Each is handed out for reading once, or twice if it turns out later that
 * all its members are wanted.
 */
public final class TypeWorklist {
    private static final int MOST_INSTANCES = 50_000;

    /** A type to read; {@code whole} if its members are wanted even though it lies outside the bound headers. */
    public record Item(Named type, InstantiationChain chain, boolean whole) {}

    private final DeclarationsBuilder builder;
    private final Directives directives;
    private final KnownTypes known;
    private final Map<Named, Item> found;
    private final Map<String, List<Item>> instances = new HashMap<>();
    private final Map<String, Integer> changes = new HashMap<>();
    private final List<Item> unread = new ArrayList<>();
    private final Set<Named> turnedAway = new HashSet<>();
    private final SearchBudget budget;
    private int instanceCount;

    public TypeWorklist(DeclarationsBuilder builder, Directives directives, KnownTypes known) {
        this.known = known;
        budget = new SearchBudget();
        this.builder = builder;
        found = builder.journal().newMap();
        this.directives = directives;
    }

    /** Queues every class and enum that a type mentions. */
    public void reach(CppType type, InstantiationChain chain) {
        switch (type) {
            case CppType.Const(CppType inner) -> reach(inner, chain);
            case CppType.Pointer(CppType target) -> reach(target, chain);
            case CppType.Reference reference -> reach(reference.target(), chain);
            case CppType.Array array -> reach(array.element(), chain);
            case CppType.Signature function -> {
                reach(function.result(), chain);
                function.parameters().forEach(parameter -> reach(parameter, chain));
                if (function.alias() != null) {
                    reachOuter(function.alias().name(), chain);
                }
            }
            case Named named -> reach(named, chain, false);
            default -> {}
        }
    }

    public void reach(Named type, InstantiationChain from, boolean whole) {
        Item before = found.get(type);
        boolean newlyDemanded = from.steps().isEmpty() && !budget.isDemanded(type);
        if (newlyDemanded) {
            budget.demand(type);
        }
        if (before != null) {
            boolean admitted = budget.covers(type) && turnedAway.remove(type);
            if (admitted || newlyDemanded) {
                changes.merge(type.name().generic(), 1, Integer::sum);
            }
            if (admitted) {
                builder.refusals().remove(type);
            }
            if (admitted || (whole && !before.whole())) {
                queue(new Item(type, before.chain(), whole || before.whole()));
            }
            if (newlyDemanded) {
                reachParts(type, from);
            }
            return;
        }
        if (isRefused(type, from)) {
            return;
        }
        builder.refusals().remove(type);
        Item now = new Item(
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
                        + " last being " + type.display()
                        + ". Leave out the template that multiplies with --skip, or in a preset with Info.skip.");
            }
        }
        reachParts(type, from);
    }

    private void reachParts(Named type, InstantiationChain from) {
        List<CppType> contents = isSmartPointer(type) ? type.arguments().subList(0, 1) : known.contents(type);
        contents.forEach(content -> reach(content, from));
        if (type.kind() != Named.Kind.ENUM) {
            reachOuter(type.name(), from);
        }
    }

    public void reachOuter(Name name, InstantiationChain chain) {
        if (name.outer() != null && !name.isStandard()) {
            reach(name.outer(), chain, false);
        }
    }

    private boolean isRefused(Named type, InstantiationChain chain) {
        Optional<String> limit = type.kind() == Named.Kind.INSTANCE
                ? chain.limitBefore(type.name().generic())
                : Optional.empty();
        Named outer = type.name().outer();
        if (directives.say(Directive.Kind.SKIP, type)
                || (outer != null && directives.say(Directive.Kind.SKIP, outer))) {
            builder.refusals().put(type, new Unbound("", 0, type.display(), Unbound.Reason.SKIPPED, ""));
        } else if (limit.isPresent()) {
            builder.refusals().put(type, new Unbound("", 0, type.display(), Unbound.Reason.LIMIT, limit.get()));
        } else {
            return false;
        }
        return true;
    }

    private void queue(Item type) {
        found.put(type.type(), type);
        if (known.treatment(type.type()) != KnownTypes.Treatment.VALUE && !isSmartPointer(type.type())) {
            unread.add(type);
        }
    }

    public boolean isSmartPointer(Named type) {
        return !type.arguments().isEmpty() && directives.say(Directive.Kind.SMART_POINTER, type);
    }

    public SearchBudget budget() {
        return budget;
    }

    /** Leaves out an instance that the budget cannot pay for, unless it is demanded later. */
    public void turnAway(Named type) {
        turnedAway.add(type);
        builder.refusals()
                .put(
                        type,
                        new Unbound(
                                "",
                                0,
                                type.display(),
                                Unbound.Reason.LIMIT,
                                "only other instances use " + type.display() + ", and the search had ended"));
    }

    /** Returns whether an instance has been reached only through other instances. */
    public boolean isUndemanded(Named type) {
        return type.kind() == Named.Kind.INSTANCE && found.containsKey(type) && !budget.isDemanded(type);
    }

    /** Returns a count that grows when an instance of a template is found, or is demanded or admitted later. */
    public int changesTo(String template) {
        return instancesOf(template).size() + changes.getOrDefault(template, 0);
    }

    public boolean has(Named type) {
        return found.containsKey(type);
    }

    public boolean isTurnedAway(Named type) {
        return turnedAway.contains(type);
    }

    public List<Item> takeUnread() {
        List<Item> taken = List.copyOf(unread);
        unread.clear();
        return taken;
    }

    public List<Item> instancesOf(String template) {
        return instances.getOrDefault(template, List.of());
    }

    public InstantiationChain chainOf(Named type) {
        return found.containsKey(type) ? found.get(type).chain() : InstantiationChain.START;
    }
}
