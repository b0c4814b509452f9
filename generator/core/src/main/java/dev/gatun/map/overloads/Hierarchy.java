package dev.gatun.map.overloads;

import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.map.callables.Report;
import dev.gatun.map.names.Inherited;
import dev.gatun.map.names.Pins;
import dev.gatun.map.types.Classes;
import dev.gatun.model.ClassType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Settles the signatures of every class, each after its superclass. */
public final class Hierarchy {
    private final Classes classes;
    private final List<Named> basesFirst;
    private final Inherited inherited;
    private final Pins pins;
    private final Report report;
    private final Map<Named, Signatures> settled = new HashMap<>();
    private final Map<JavaType, JavaType> superclasses = new HashMap<>();

    public Hierarchy(Classes classes, List<Named> basesFirst, Inherited inherited, Pins pins, Report report) {
        this.pins = pins;
        this.classes = classes;
        this.basesFirst = basesFirst;
        this.inherited = inherited;
        this.report = report;
        for (Named type : basesFirst) {
            superclasses.put(
                    classes.javaName(type),
                    classes.superclass(type).map(classes::javaName).orElse(ClassName.POINTER));
        }
    }

    /** Returns the settled methods of each class, to which {@link Steering} may still add. */
    public List<Signatures> settle(List<Candidate> candidates) {
        Map<String, List<Candidate>> byOwner = new LinkedHashMap<>();
        candidates.forEach(
                candidate -> byOwner.computeIfAbsent(candidate.method().owner(), owner -> new ArrayList<>())
                        .add(candidate));
        new Hiding(classes, inherited, this::isSubtype).mark(basesFirst, byOwner);
        List<Signatures> all = new ArrayList<>();
        for (Named type : basesFirst) {
            signaturesOf(type).claim(byOwner.getOrDefault(classes.javaName(type).path(), List.of()), pins);
        }
        for (Named type : basesFirst) {
            Signatures signatures = signaturesOf(type);
            List<Candidate> members = Objects.requireNonNullElse(
                    byOwner.remove(classes.javaName(type).path()), List.of());
            report.guard(classes.get(type).origin(), "the members of " + type.display(), () -> {
                signatures.settle(members, this::isSubtype, report);
                return List.of();
            });
            all.add(signatures);
        }
        // What is left are the global class and the enums.
        byOwner.forEach((owner, members) -> {
            Signatures signatures = new Signatures(null, Set.of("compareTo(" + owner + ")"));
            signatures.claim(members, pins);
            signatures.settle(members, this::isSubtype, report);
            all.add(signatures);
        });
        return all;
    }

    private Signatures signaturesOf(Named type) {
        Signatures known = settled.get(type);
        if (known != null) {
            return known;
        }
        Signatures signatures = new Signatures(
                classes.superclass(type).map(this::signaturesOf).orElseGet(Signatures::ofPointer),
                classes.iteration(type) == ClassType.Iteration.NONE ? Set.of() : Set.of("iterator()", "spliterator()"));
        inherited
                .methodsOf(classes.javaName(type))
                .forEach(method -> signatures.own.put(method.signature(), new Signatures.Taken(method, null)));
        settled.put(type, signatures);
        return signatures;
    }

    boolean isSubtype(JavaType type, JavaType of) {
        JavaType superclass = superclasses.get(type);
        return type.equals(of) || (superclass != null && isSubtype(superclass, of));
    }
}
