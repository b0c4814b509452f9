package dev.gatun.tests.differential;

import static dev.gatun.tests.differential.Choice.any;
import static dev.gatun.tests.differential.Choice.percent;

import dev.gatun.tests.differential.OverloadSet.Inheritance;
import dev.gatun.tests.differential.OverloadSet.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the overload sets of one header. As in real libraries, an overload is mostly a variation of another. */
final class RandomSets {
    /** Methods of {@code Pointer} and {@code Object}. C++ cannot have {@code sizeof}, which is a keyword. */
    static final List<String> TAKEN_NAMES = List.of("""
            fill zero put position limit capacity address close isNull setNull deallocate getPointer asBuffer \
            toString hashCode equals wait notify notifyAll clone finalize getClass""".split(" "));

    /** The C library has these. */
    private static final Set<String> NOT_FREE = Set.of("close", "wait", "clone");

    private static final Choice<Kind> KINDS = Choice.of(28, Kind.FREE)
            .or(8, Kind.STATIC)
            .or(32, Kind.METHOD)
            .or(10, Kind.VIRTUAL)
            .or(10, Kind.OVERRIDDEN)
            .or(12, Kind.CONSTRUCTOR);
    private static final Choice<Inheritance> BASES = Choice.of(4, Inheritance.SINGLE)
            .or(2, Inheritance.DEEP)
            .or(3, Inheritance.SECOND)
            .or(1, Inheritance.VIRTUAL);
    private static final Choice<Integer> OVERLOADS =
            Choice.of(2, 1).or(4, 2).or(3, 3).or(2, 4);
    private static final Choice<Integer> ARITIES = Choice.of(5, 1).or(4, 2).or(2, 3);
    private static final Choice<String> RESULTS = Choice.of(4, "void")
            .or(3, "int")
            .or(1, "bool")
            .or(1, "long long")
            .or(1, "double")
            .or(2, "std::string");

    private final Random random;
    private final Set<String> freeNames = new HashSet<>(NOT_FREE);

    private RandomSets(Random random) {
        this.random = random;
    }

    static List<OverloadSet> draw(int count, Random random) {
        return IntStream.range(0, count).mapToObj(new RandomSets(random)::set).toList();
    }

    /** What the overloads of a set mostly share. */
    private record Style(Kind kind, boolean hasTakenName, String result, boolean isConst) {}

    private OverloadSet set(int number) {
        Kind kind = KINDS.draw(random);
        String name = name(kind, number);
        String result = kind == Kind.CONSTRUCTOR ? "" : RESULTS.draw(random);
        Style style = new Style(kind, TAKEN_NAMES.contains(name), result, kind.hasReceiver() && percent(35, random));
        String type = "S" + number;
        int count = OVERLOADS.draw(random);
        if (kind == Kind.FREE || !percent(kind.isVirtual() ? 60 : kind == Kind.METHOD ? 35 : 15, random)) {
            return new OverloadSet(
                    type, kind, name, Inheritance.NONE, false, List.of(), overloads(style, count, List.of()));
        }
        int owned = kind == Kind.CONSTRUCTOR ? 0 : random.nextInt(count);
        List<Overload> inherited = overloads(style, count - owned, List.of());
        // Java cannot hide a virtual method and still let it be overridden, so there it is always as with a
        // using-declaration.
        boolean using = kind == Kind.CONSTRUCTOR || (owned > 0 && (kind.isVirtual() || random.nextBoolean()));
        Inheritance bases = kind == Kind.CONSTRUCTOR ? Inheritance.SINGLE : BASES.draw(random);
        List<Overload> own = overloads(style, owned, inherited);
        return new OverloadSet(
                type, kind, name, bases, using, inherited, using ? withoutTies(kind, own, inherited) : own);
    }

    /** The standard makes {@code f()} ambiguous beside {@code using Base::f} and {@code f(int = 1)}, but g++ takes the second. */
    private static List<Overload> withoutTies(Kind kind, List<Overload> own, List<Overload> inherited) {
        return own.stream()
                .filter(overload -> inherited.stream()
                        .noneMatch(other -> isTie(overload, other) || (kind.isVirtual() && isTwin(overload, other))))
                .toList();
    }

    /** Those that differ only in const are one Java method, so a subclass's would take the place of its base's virtual one. */
    private static boolean isTwin(Overload one, Overload other) {
        return !one.signature().equals(other.signature())
                && one.signature()
                        .replaceAll(" ?const ?|&", "")
                        .equals(other.signature().replaceAll(" ?const ?|&", ""));
    }

    private static boolean isTie(Overload one, Overload other) {
        int arity = Math.max(one.required(), other.required());
        return !one.signature().equals(other.signature())
                && arity <= Math.min(one.parameters().size(), other.parameters().size())
                && one.parameters().subList(0, arity).equals(other.parameters().subList(0, arity));
    }

    private String name(Kind kind, int number) {
        String taken = any(TAKEN_NAMES, random);
        return switch (kind) {
            case FREE -> percent(4, random) && freeNames.add(taken) ? taken : "f" + number;
            case STATIC, VIRTUAL -> percent(8, random) ? taken : "run";
            case METHOD -> percent(25, random) ? taken : "run";
            case OVERRIDDEN, CONSTRUCTOR -> "run";
        };
    }

    private List<Overload> overloads(Style style, int count, List<Overload> inherited) {
        Map<String, Overload> drawn = new LinkedHashMap<>();
        while (drawn.size() < count) {
            Overload next = next(style, List.copyOf(drawn.values()), inherited);
            drawn.putIfAbsent(next.signature(), next);
        }
        return List.copyOf(drawn.values());
    }

    private Overload next(Style style, List<Overload> own, List<Overload> inherited) {
        // Java gives both twins one override, whose super can reach only one.
        boolean constMayDiffer = style.kind().hasReceiver() && style.kind() != Kind.OVERRIDDEN;
        if (!inherited.isEmpty() && percent(style.kind().isVirtual() ? 60 : 25, random)) {
            Overload again = any(inherited, random);
            return overload(style, again.parameters(), again.isConst());
        }
        if (constMayDiffer && !own.isEmpty() && percent(12, random)) {
            Overload twin = any(own, random);
            return new Overload(twin.result(), twin.parameters(), twin.defaults(), !twin.isConst());
        }
        List<Overload> earlier = Stream.concat(inherited.stream(), own.stream()).toList();
        List<Type> parameters = earlier.isEmpty() || percent(20, random)
                ? fresh(style)
                : varied(style, any(earlier, random).parameters());
        return overload(style, parameters, style.isConst() ^ (constMayDiffer && percent(8, random)));
    }

    private Overload overload(Style style, List<Type> parameters, boolean isConst) {
        List<String> defaults = new ArrayList<>();
        for (Type type : parameters.reversed()) {
            if (type.fallback() == null || !percent(defaults.isEmpty() ? 20 : 40, random)) {
                break;
            }
            defaults.addFirst(type.fallback().replace("#", String.valueOf(1 + random.nextInt(9))));
        }
        boolean resultMayDiffer =
                style.kind() != Kind.CONSTRUCTOR && !style.kind().isVirtual();
        String result = resultMayDiffer && percent(15, random) ? RESULTS.draw(random) : style.result();
        return new Overload(result, parameters, defaults, isConst);
    }

    /** The methods of {@code Pointer} and {@code Object} mostly take one argument or none. */
    private List<Type> fresh(Style style) {
        int arity = style.hasTakenName() && percent(80, random) ? random.nextInt(3) == 0 ? 0 : 1 : ARITIES.draw(random);
        return Stream.generate(() -> type(style)).limit(arity).toList();
    }

    private List<Type> varied(Style style, List<Type> original) {
        List<Type> parameters = new ArrayList<>(original);
        if (parameters.isEmpty() || (parameters.size() < 3 && percent(15, random))) {
            parameters.add(type(style));
            return parameters;
        }
        if (parameters.size() > 1 && percent(12, random)) {
            return parameters.subList(0, parameters.size() - 1);
        }
        do {
            int index = random.nextInt(parameters.size());
            parameters.set(index, percent(65, random) ? Types.rival(parameters.get(index), random) : type(style));
        } while (percent(25, random));
        return parameters;
    }

    private Type type(Style style) {
        return style.kind() == Kind.OVERRIDDEN && percent(25, random) ? Types.OUTPUTS.draw(random) : Types.any(random);
    }
}
