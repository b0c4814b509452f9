package dev.gatun.read.context;

import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Bounds the search for instances that nobody asked for. An instance is <em>demanded</em> if code that is no template
 * names it, and costs nothing. The others are paid for, out of a budget that grows with the library. It counts members
 * and calls, not seconds, so that every machine finds the same API.
 */
public final class SearchBudget {
    /** Each kind has a budget of its own, so that neither can starve the other. */
    private enum Work {
        MEMBERS(5_000),
        CALLS(4_000);

        final int base;

        Work(int base) {
            this.base = base;
        }
    }

    private static final int MOST_REPORTED = 5;

    /** Skipping a template that took less than one part in this many would gain nothing. */
    private static final int SMALLEST_REPORTED = 100;

    /** The calls that are kept for a library's main templates. */
    private static final int RESERVE = 1_000;

    /** How soon a program is likely to make a call. */
    public enum Priority {
        /** It takes or gives a plain value, or makes a value of an expression. */
        MAIN,
        USUAL,
        /** Operators and other conversions come in hundreds of combinations. */
        MINOR
    }

    private record Template(String name, Work work) {}

    private final Set<Named> demanded = new HashSet<>();
    private final Set<Named> paidFor = new HashSet<>();
    private final Map<Work, Integer> spent = new HashMap<>();
    private final Map<Template, Integer> costs = new LinkedHashMap<>();
    private final Map<Template, Origin> origins = new HashMap<>();
    private final Set<Work> exhausted = new HashSet<>();
    private int plainFunctions;
    private int mainCalls;

    /** Notes a function that belongs to no template. */
    public void earn() {
        plainFunctions++;
    }

    void demand(Named type) {
        demanded.add(type);
    }

    public boolean isDemanded(Named type) {
        return demanded.contains(type);
    }

    /** The price of a class includes its bases. */
    public void includeBase(Named derived, Named base) {
        (isDemanded(derived) ? demanded : paidFor).add(base);
    }

    /** Returns whether a class costs nothing, or nothing more. */
    public boolean covers(Named type) {
        return type.kind() != Named.Kind.INSTANCE
                || type.name().isStandard()
                || isDemanded(type)
                || paidFor.contains(type);
    }

    /** Returns whether there was enough left to read the members of an instance. */
    public boolean payForMembers(Named type, int members, Origin origin) {
        boolean paid = pay(new Template(type.name().generic(), Work.MEMBERS), members, 0, origin);
        if (paid) {
            paidFor.add(type);
        }
        return paid;
    }

    /** Returns whether there was enough left to try one call of a function template. */
    public boolean payForCall(String name, Priority priority, Origin origin) {
        Template template = new Template(name, Work.CALLS);
        // A function template stops at half of what the others have left it, so one that is read late gets some too.
        int own = costs.getOrDefault(template, 0);
        int floor = switch (priority) {
            case MAIN -> mainCalls++ < RESERVE ? -RESERVE : 0;
            case USUAL -> own;
            case MINOR -> own + Math.max(0, RESERVE - mainCalls);
        };
        return pay(template, 1, floor, origin);
    }

    /** Pays unless that would leave less than {@code floor}. */
    private boolean pay(Template template, int price, int floor, Origin origin) {
        Work work = template.work();
        int left = work.base + plainFunctions - spent.getOrDefault(work, 0);
        if (price > left - floor) {
            exhausted.add(work);
            return false;
        }
        spent.merge(work, price, Integer::sum);
        costs.merge(template, price, Integer::sum);
        origins.putIfAbsent(template, origin);
        return true;
    }

    /** Names the templates that cost most, if anything was left out. */
    public void report(DeclarationsBuilder builder) {
        for (Work work : Work.values()) {
            costs.entrySet().stream()
                    .filter(cost -> exhausted.contains(work) && cost.getKey().work() == work)
                    .filter(cost -> cost.getValue() * SMALLEST_REPORTED >= spent.getOrDefault(work, 0))
                    .sorted(Map.Entry.<Template, Integer>comparingByValue().reversed())
                    .limit(MOST_REPORTED)
                    .forEach(cost -> builder.unbound(
                            Objects.requireNonNull(origins.get(cost.getKey())),
                            "further instances of " + cost.getKey().name(),
                            Unbound.Reason.LIMIT,
                            "it took " + cost.getValue() + " of the " + spent.get(work)
                                    + (work == Work.MEMBERS ? " members" : " calls")
                                    + " that the search may try. To leave more for other templates, use --skip '"
                                    + cost.getKey().name() + (work == Work.CALLS ? "<>'" : "'")));
        }
    }
}
