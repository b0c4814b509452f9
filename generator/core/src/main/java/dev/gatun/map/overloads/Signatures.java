package dev.gatun.map.overloads;

import dev.gatun.cpp.Function;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.JavaType;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.names.Pins;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The methods of one Java class, no two with one signature, and none at odds with what the class inherits. */
public final class Signatures {
    private static final String TAKES_POINTER = "(org.bytedeco.javacpp.Pointer)";

    /** What generated classes have by themselves, and the constructor that every mistaken argument would fall into. */
    private static final Set<String> BUILT_IN = Set.of(
            "put" + TAKES_POINTER,
            "wrap" + TAKES_POINTER,
            "adopt" + TAKES_POINTER,
            "new" + TAKES_POINTER,
            "asBuffer()",
            "asByteBuffer()");

    /** A method, and the candidate that it was unless another preset generated it. */
    public record Taken(Method method, @Nullable Candidate candidate) {}

    private record Claim(Candidate candidate, Method method, boolean local) {}

    final Map<String, Taken> own = new LinkedHashMap<>();

    private final @Nullable Signatures superclass;
    private final List<Signatures> subclasses = new ArrayList<>();
    private final Set<String> reserved;
    private final Map<String, Taken> byIdentity = new HashMap<>();

    /** The earlier names of its candidates, from the strongest claim. */
    private final List<Claim> claims = new ArrayList<>();

    /** What its subclasses claim, by signature. */
    private final Map<String, List<Claim>> claimedBelow = new HashMap<>();

    /** The families that did not get the name that they asked for. */
    private final Set<Candidate.Family> renamed = new HashSet<>();

    /** The candidates that have their earlier names again. */
    private final Map<Candidate, String> held = new HashMap<>();

    /** Starts a class that has the methods {@code reserved} besides the built-in ones. */
    public Signatures(@Nullable Signatures superclass, Set<String> reserved) {
        this.superclass = superclass;
        this.reserved = reserved;
        if (superclass != null) {
            superclass.subclasses.add(this);
        }
    }

    /** Returns the methods that a call of this name chooses from, other than those of {@code Pointer}. */
    List<Taken> visible(String name, Map<Signatures, Map<String, List<Taken>>> byName) {
        List<Taken> found = new ArrayList<>(byName.computeIfAbsent(
                        this,
                        _ -> own.values().stream()
                                .collect(Collectors.groupingBy(
                                        taken -> taken.method().name())))
                .getOrDefault(name, List.of()));
        if (superclass != null && !name.isEmpty()) {
            superclass.visible(name, byName).stream()
                    .filter(taken -> !own.containsKey(taken.method().signature()))
                    .forEach(found::add);
        }
        return found;
    }

    /** Adds a method to a settled class, in place of any that has its signature, unless Java or C++ would object. */
    void steer(Candidate candidate, BiPredicate<JavaType, JavaType> isSubtype) {
        Method method = candidate.method();
        dropConversionsAbove(candidate, method);
        Taken inherited = inherited(method);
        boolean fitsAbove = inherited == null
                || (method.kind() == Method.Kind.STATIC && mayOverride(method, inherited.method(), isSubtype));
        if (fitsAbove
                && !isReserved(method.signature())
                && ((method.owner().isEmpty()
                                && JavaNames.outsidePointer(method.name()).equals(method.name()))
                        || JavaNames.allowsBeside(method.name(), method))
                && (method.isConstructor() || method.is(Method.Flag.HIDDEN) || fitsBelow(method, isSubtype))) {
            own.put(method.signature(), new Taken(method, candidate));
        }
    }

    /**
     * Takes away a base's overload for a conversion, if this method of another function would override it. Calls through the base
     * would go astray otherwise, and that overload is only a convenience.
     */
    private void dropConversionsAbove(Candidate candidate, Method method) {
        for (Signatures above = superclass;
                above != null && method.kind() == Method.Kind.INSTANCE;
                above = above.superclass) {
            Taken taken = above.own.get(method.signature());
            Candidate other = taken == null || taken.method().is(Method.Flag.HIDDEN) ? null : taken.candidate();
            if (other != null
                    && other.rank() == Candidate.Rank.CONVERTED
                    && !SignatureClashes.identity(other).equals(SignatureClashes.identity(candidate))) {
                above.own.remove(method.signature());
            }
        }
    }

    private boolean fitsBelow(Method method, BiPredicate<JavaType, JavaType> isSubtype) {
        return subclasses.stream().allMatch(below -> {
            Taken same = below.own.get(method.signature());
            return (same == null || mayOverride(same.method(), method, isSubtype))
                    && below.fitsBelow(method, isSubtype);
        });
    }

    /** Looks up the earlier names of the candidates. Every class does so before any is settled. */
    void claim(List<Candidate> candidates, Pins pins) {
        for (Candidate candidate : candidates) {
            pins.ofMethod(candidate.method(), candidate.wish())
                    .ifPresent(pin ->
                            claims.add(new Claim(candidate, candidate.method().named(pin.name()), pin.local())));
        }
        claims.sort(Comparator.comparing((Claim claim) -> claim.candidate().rank() != Candidate.Rank.EXACT)
                .thenComparing(claim -> !claim.local())
                .thenComparing(claim -> claim.candidate().callable().standing() == Callable.Standing.LAST_RESORT)
                .thenComparing(claim -> claim.candidate().rank())
                .thenComparingInt(claim -> claim.candidate().rank() == Candidate.Rank.EXACT
                        ? SignatureClashes.restrictions(claim.candidate())
                        : 0));
        for (Signatures above = superclass; above != null; above = above.superclass) {
            for (Claim claim : claims) {
                if (!claim.method().isConstructor()) {
                    above.claimedBelow
                            .computeIfAbsent(claim.method().signature(), key -> new ArrayList<>())
                            .add(claim);
                }
            }
        }
    }

    /** Names the candidates; {@code isSubtype} compares Java return types. */
    void settle(List<Candidate> candidates, BiPredicate<JavaType, JavaType> isSubtype, Report report) {
        Map<String, List<Candidate>> exact = new LinkedHashMap<>();
        for (Candidate candidate : candidates) {
            if (candidate.rank() == Candidate.Rank.EXACT
                    && candidate.callable().standing() != Callable.Standing.LAST_RESORT) {
                exact.computeIfAbsent(candidate.method().signature(), key -> new ArrayList<>())
                        .add(candidate);
            }
        }
        Map<Candidate.Family, String> names = new HashMap<>();
        grantClaims(exact, names, isSubtype);
        List<Map.Entry<Candidate, String>> wishes = new ArrayList<>();
        exact.values()
                .forEach(rivals -> wishes.addAll(
                        new SignatureClashes(report).name(rivals, held).entrySet()));
        // A name that the header gives comes before the same one made by a suffix.
        wishes.sort(Comparator.comparing(
                wish -> !wish.getValue().equals(wish.getKey().method().name())));
        for (Map.Entry<Candidate, String> wish : wishes) {
            place(wish.getKey(), wish.getValue(), isSubtype, report)
                    .ifPresent(name -> note(wish.getKey(), name, names));
        }
        List<Candidate> rest = new ArrayList<>(candidates);
        rest.sort(Comparator.comparing((Candidate c) -> c.callable().standing() == Callable.Standing.LAST_RESORT)
                .thenComparing(Candidate::rank));
        for (Candidate candidate : rest) {
            if (held.containsKey(candidate)) {
                continue;
            }
            Callable callable = candidate.callable();
            if (candidate.rank() == Candidate.Rank.EXACT && callable.standing() == Callable.Standing.LAST_RESORT) {
                if (offer(candidate, candidate.wish(), candidate.wish(), isSubtype)) {
                    note(candidate, candidate.wish(), names);
                } else {
                    report.add(callable, Unbound.Reason.TWIN, "another overload takes the same Java array");
                }
            }
            String name = names.get(candidate.family());
            if (name != null && candidate.rank() != Candidate.Rank.EXACT) {
                String wanted = renamed.contains(candidate.family()) ? name + candidate.suffix() : candidate.wish();
                offer(candidate, wanted, candidate.wish(), isSubtype);
            }
        }
        for (Candidate candidate : rest) {
            if (names.containsKey(candidate.family()) && !renamed.contains(candidate.family())) {
                Naming.secondName(candidate).ifPresent(name -> offer(asSecond(candidate, name), name, name, isSubtype));
            } else if (names.containsKey(candidate.family()) && takesWideText(candidate.method())) {
                // Only its Pointer had to become a factory. Where the text is narrow, the String has a constructor.
                offer(candidate, candidate.wish(), candidate.wish(), isSubtype);
            }
        }
    }

    private static boolean takesWideText(Method method) {
        return method.isConstructor()
                && method.parameterTypes().equals(List.of(ClassName.STRING))
                && method.parameters().getFirst().crossing() instanceof Coded;
    }

    private static Candidate asSecond(Candidate candidate, String name) {
        Method method = candidate.method().withOverriding(null);
        return candidate.withMethod(
                Hiding.losesToInherited(method.named(name)) ? method.without(Method.Flag.HIDDEN) : method);
    }

    /** Notes the name of an exact overload, which the others of its family follow. */
    private void note(Candidate exact, String name, Map<Candidate.Family, String> names) {
        names.put(exact.family(), name);
        if (!name.equals(exact.wish())) {
            renamed.add(exact.family());
        }
    }

    /** Gives out the earlier names that Java still allows. The other candidates are newcomers. */
    private void grantClaims(
            Map<String, List<Candidate>> exact,
            Map<Candidate.Family, String> names,
            BiPredicate<JavaType, JavaType> isSubtype) {
        for (Claim claim : claims) {
            Candidate candidate = claim.candidate();
            Method method = claim.method();
            boolean isExact = candidate.rank() == Candidate.Rank.EXACT;
            Taken inherited = inherited(method);
            boolean stands = isExact
                    ? !SignatureClashes.yieldsToOverride(
                                    candidate,
                                    exact.getOrDefault(candidate.method().signature(), List.of()))
                            && (inherited == null || candidate.callable().standing() != Callable.Standing.FROM_BASE)
                            && (candidate.method().kind() != Method.Kind.PEER_CONSTRUCTOR || method.isConstructor())
                    : names.containsKey(candidate.family());
            // Under its old suffix, a method would leave calls by its C++ name to the one that it hides.
            boolean stale = method.name()
                            .equals(candidate.wish() + "_"
                                    + ClassName.own(method.owner()).simpleName())
                    && hides(candidate.method().named(candidate.wish()).signature());
            if (stands && !stale && isFree(method, isSubtype) && !redirects(candidate, inherited)) {
                take(candidate, method, candidate.wish());
                held.put(candidate, method.name());
                if (isExact) {
                    note(candidate, method.name(), names);
                }
            }
        }
    }

    /** Finds an exact overload a name, as near to its wish as it can. */
    private Optional<String> place(
            Candidate candidate, String wish, BiPredicate<JavaType, JavaType> isSubtype, Report report) {
        Method method = candidate.method();
        String name = method.isConstructor() ? wish : overriddenName(candidate).orElse(wish);
        Taken inherited = inherited(method.named(name));
        if (inherited != null && candidate.callable().standing() == Callable.Standing.FROM_BASE) {
            return Optional.empty();
        }
        Taken holder = own.get(method.named(name).signature());
        if (isReserved(method.named(name).signature())) {
            name = name.isEmpty() ? "create" : "_" + name;
        } else if (holder != null && holder.candidate() != null && held.containsKey(holder.candidate())) {
            name = SignatureClashes.suffixed(name, candidate, holder.candidate());
        } else if (inherited != null
                && inherited.candidate() != null
                && isOtherVirtual(inherited.candidate(), candidate)) {
            name = SignatureClashes.suffixed(name, candidate, inherited.candidate());
        } else if ((inherited != null && !mayOverride(method.named(name), inherited.method(), isSubtype))
                || displaces(candidate, method.named(name), isSubtype)) {
            name += "_" + ClassName.own(method.owner()).simpleName();
        }
        if (method.kind() == Method.Kind.PEER_CONSTRUCTOR && !name.isEmpty()) {
            report.add(
                    candidate.callable(),
                    Unbound.Reason.NO_JAVA_FORM,
                    "it clashes with another constructor, and a subclass cannot call a static method instead");
            return Optional.empty();
        }
        String free = name;
        for (int number = 2;
                !isFree(method.named(free), isSubtype) || displaces(candidate, method.named(free), isSubtype);
                number++) {
            free = (name.isEmpty() ? "create" : name) + "_" + number;
        }
        take(candidate, method.named(free), candidate.wish());
        return Optional.of(free);
    }

    /** Adds a convenience if its signature is free, and it would not take the place of another function. */
    private boolean offer(Candidate candidate, String name, String wish, BiPredicate<JavaType, JavaType> isSubtype) {
        Method method = candidate.method().named(name);
        if (!isFree(method, isSubtype)
                || redirects(candidate, inherited(method))
                || displaces(candidate, method, isSubtype)) {
            return false;
        }
        take(candidate, method, wish);
        return true;
    }

    private void take(Candidate candidate, Method method, String wish) {
        dropConversionsAbove(candidate, method);
        Taken taken = new Taken(method.insteadOf(wish), candidate);
        own.put(method.signature(), taken);
        if (candidate.rank() == Candidate.Rank.EXACT
                && candidate.callable().standing() != Callable.Standing.LAST_RESORT
                && candidate.callable().is(Function.Trait.VIRTUAL)) {
            // A second name comes later, and overrides follow the first.
            byIdentity.putIfAbsent(SignatureClashes.identity(candidate), taken);
        }
    }

    private static boolean redirects(Candidate candidate, @Nullable Taken inherited) {
        return inherited != null && inherited.candidate() != null && isOtherVirtual(inherited.candidate(), candidate);
    }

    /** Returns whether a subclass would have to give up an earlier name, if it inherited this newcomer. */
    private boolean displaces(Candidate candidate, Method method, BiPredicate<JavaType, JavaType> isSubtype) {
        return !method.is(Method.Flag.HIDDEN)
                && claimedBelow.getOrDefault(method.signature(), List.of()).stream()
                        .anyMatch(below -> !mayOverride(below.method(), method, isSubtype)
                                || isOtherVirtual(candidate, below.candidate()));
    }

    private boolean isFree(Method method, BiPredicate<JavaType, JavaType> isSubtype) {
        Taken inherited = inherited(method);
        return !own.containsKey(method.signature())
                && !isReserved(method.signature())
                && (inherited == null || mayOverride(method, inherited.method(), isSubtype));
    }

    /** Overriding such a method in Java would redirect calls that C++ sends elsewhere. */
    private static boolean isOtherVirtual(Candidate inherited, Candidate candidate) {
        return inherited.callable().is(Function.Trait.VIRTUAL)
                && inherited.rank() == Candidate.Rank.EXACT
                && !SignatureClashes.identity(inherited).equals(SignatureClashes.identity(candidate));
    }

    private static boolean mayOverride(Method method, Method inherited, BiPredicate<JavaType, JavaType> isSubtype) {
        return method.kind() == inherited.kind()
                && !inherited.is(Method.Flag.SEALED)
                && isSubtype.test(method.returnType(), inherited.returnType())
                && (!method.is(Method.Flag.PROTECTED) || inherited.is(Method.Flag.PROTECTED));
    }

    /** An override has the name of what it overrides, suffix and all. */
    private Optional<String> overriddenName(Candidate candidate) {
        for (Signatures above = superclass;
                above != null && candidate.callable().is(Function.Trait.VIRTUAL);
                above = above.superclass) {
            Taken taken = above.byIdentity.get(SignatureClashes.identity(candidate));
            if (taken != null) {
                return Optional.of(taken.method().name());
            }
        }
        return Optional.empty();
    }

    private @Nullable Taken inherited(Method method) {
        return method.isConstructor() ? null : inherited(method.signature());
    }

    private @Nullable Taken inherited(String signature) {
        if (superclass == null) {
            return null;
        }
        Taken taken = superclass.own.get(signature);
        return taken != null && !taken.method().is(Method.Flag.HIDDEN) ? taken : superclass.inherited(signature);
    }

    private boolean hides(String signature) {
        if (superclass == null) {
            return false;
        }
        Taken taken = superclass.own.get(signature);
        return taken != null ? taken.method().is(Method.Flag.HIDDEN) : superclass.hides(signature);
    }

    private boolean isReserved(String signature) {
        return reserved.contains(signature) || (superclass != null && superclass.isReserved(signature));
    }

    /** Returns the start of a class with no generated superclass. */
    static Signatures ofPointer() {
        return new Signatures(null, BUILT_IN);
    }
}
