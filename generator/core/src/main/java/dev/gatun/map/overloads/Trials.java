package dev.gatun.map.overloads;

import dev.gatun.cpp.Faults;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.cpp.TrialCompiler.Snippet;
import dev.gatun.cpp.Unbound.Reason;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.types.Classes;
import dev.gatun.model.Access;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import dev.gatun.thunk.MethodThunks;
import dev.gatun.thunk.Peer;
import dev.gatun.thunk.Thunk;
import dev.gatun.thunk.TypeThunks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Has the compiler try the candidates, and keeps those that compile and that call what they claim to. */
public final class Trials {
    private final TrialCompiler compiler;
    private final Report report;

    private final Map<String, String> brokenInterfaces = new HashMap<>();
    private Map<Snippet, String> errors = Map.of();

    /** For each function of the candidates so far, what it is to a Java caller. */
    private final Map<String, Set<String>> known = new HashMap<>();

    public Trials(TrialCompiler compiler, Report report) {

        this.compiler = compiler;
        this.report = report;
    }

    public List<Candidate> survivors(List<Candidate> candidates, Collection<FunctionType> interfaces) {
        List<Snippet> snippets = new ArrayList<>();
        List<Candidate> faithful = new ArrayList<>();
        for (Candidate candidate : faithful(candidates)) {
            Method method = candidate.method();
            faithful.addAll(report.guard(candidate.callable(), () -> {
                snippets.addAll(Stream.concat(calling(method, Optional.empty()), overriding(method))
                        .toList());
                return List.of(candidate);
            }));
        }
        Map<String, List<Snippet>> ofInterfaces = new HashMap<>();
        for (FunctionType type : interfaces) {
            ofInterfaces.put(
                    type.name(),
                    Faults.collect(
                            () -> snippets(type).toList(),
                            why -> brokenInterfaces.put(type.name(), Reason.FAULT.label() + ": " + why)));
            snippets.addAll(ofInterfaces.getOrDefault(type.name(), List.of()));
        }
        errors = compiler.errors(snippets);
        // An interface is declared after those that it uses.
        for (FunctionType type : interfaces) {
            error(ofInterfaces.getOrDefault(type.name(), List.of()).stream())
                    .or(() -> brokenPart(type.call().crossings()))
                    .ifPresent(why -> brokenInterfaces.put(type.name(), why));
        }
        return withPeers(faithful.stream()
                .flatMap(candidate -> judge(candidate, Optional.empty()).stream())
                .toList());
    }

    public Optional<String> whyBroken(String javaInterface) {
        return Optional.ofNullable(brokenInterfaces.get(javaInterface));
    }

    /** Drops the converted overloads for whose arguments C++ would pick another function. */
    private List<Candidate> faithful(List<Candidate> candidates) {
        Map<String, String> callees = compiler.callees(candidates.stream()
                .flatMap(candidate -> Stream.ofNullable(candidate.check()))
                .toList());
        // The const and the rvalue twin of a function count as that function.
        candidates.forEach(candidate -> Optional.ofNullable(candidate.callable().function())
                .ifPresent(f -> {
                    // Box<long> and Box<int64_t> are two classes here, and may be one to the compiler.

                    known.computeIfAbsent(f.id(), _ -> new HashSet<>()).add(SignatureClashes.identity(f));
                }));
        return candidates.stream()
                .filter(candidate -> {
                    Function function = candidate.callable().function();
                    String callee = candidate.check() == null ? null : callees.get(candidate.check());
                    // The compiler declares an inherited constructor anew, under an id of its own.
                    return candidate.check() == null
                            || (function != null
                                    && callee != null
                                    && (known.getOrDefault(callee, Set.of())
                                                    .contains(SignatureClashes.identity(function))
                                            || (candidate.method().isConstructor() && !known.containsKey(callee))));
                })
                .toList();
    }

    /** The constructors of a peer can be tried only once its overrides are known. */
    private List<Candidate> withPeers(List<Candidate> candidates) {
        Map<String, Map<Integer, Method>> overrides = new HashMap<>();
        for (Candidate candidate : candidates) {
            if (candidate.method().overriding() != null) {
                Map<Integer, Method> methods =
                        overrides.computeIfAbsent(candidate.method().owner(), owner -> new HashMap<>());
                methods.put(methods.size(), candidate.method());
            }
        }
        java.util.function.Function<Method, Optional<Peer>> peer = method -> method.kind()
                        == Method.Kind.PEER_CONSTRUCTOR
                ? Optional.of(new Peer(
                        ((Instance) method.result()).cppClass(), overrides.getOrDefault(method.owner(), Map.of())))
                : Optional.empty();
        errors = compiler.errors(candidates.stream()
                .map(Candidate::method)
                .filter(method -> method.kind() == Method.Kind.PEER_CONSTRUCTOR)
                .flatMap(method -> calling(method, peer.apply(method)))
                .toList());
        return candidates.stream()
                .flatMap(candidate -> candidate.method().kind() == Method.Kind.PEER_CONSTRUCTOR
                        ? judge(candidate, peer.apply(candidate.method())).stream()
                        : Stream.of(candidate))
                .toList();
    }

    private Optional<Candidate> judge(Candidate candidate, Optional<Peer> peer) {
        Method method = candidate.method();
        Callable callable = candidate.callable();
        Optional<String> error = error(calling(method, peer)).or(() -> brokenPart(method.crossings()));
        if (error.isPresent()) {
            if (peer.isPresent() && method.parameters().isEmpty()) {
                report.add(callable.origin(), callable.display(), Reason.DOES_NOT_COMPILE, error.get());
            } else if (candidate.rank() == Candidate.Rank.EXACT) {
                int omitted = callable.inputs().size() - method.parameters().size();
                report.add(
                        callable,
                        Reason.DOES_NOT_COMPILE,
                        (omitted == 0 ? "" : "with " + omitted + " left to default: ") + error.get());
            }
            return Optional.empty();
        }
        Optional<String> notOverridable = error(overriding(method));
        if (notOverridable.isEmpty()) {
            return Optional.of(candidate);
        }
        report.add(
                callable.origin(), "overriding " + callable.display(), Reason.DOES_NOT_COMPILE, notOverridable.get());
        return method.access() instanceof Access.Restricted
                ? Optional.empty()
                : Optional.of(candidate.withMethod(method.withOverriding(null)));
    }

    private Optional<String> brokenPart(Stream<Crossing> crossings) {
        return crossings
                .flatMap(crossing -> crossing instanceof Lambda lambda
                        ? whyBroken(lambda.javaType().path()).stream()
                        : Stream.empty())
                .findFirst();
    }

    private Optional<String> error(Stream<Snippet> snippets) {
        return snippets.flatMap(snippet -> Stream.ofNullable(errors.get(snippet)))
                .findFirst();
    }

    public static Stream<Snippet> calling(Method method, Optional<Peer> peer) {
        Optional<Thunk> thunk = method.access() instanceof Access.Field field
                ? Optional.of(new Thunk("return " + MethodThunks.offset(field) + ";", false, List.of()))
                : MethodThunks.call(method, peer);
        return Stream.concat(thunk.stream(), peer.map(Peer::destroy).stream()).map(Classes::snippet);
    }

    public static Stream<Snippet> overriding(Method method) {
        if (method.overriding() == null || !(method.receiver() instanceof Instance receiver)) {
            return Stream.empty();
        }
        return Stream.concat(
                        Stream.of(Peer.trial(receiver.cppClass(), method)),
                        MethodThunks.superCall(method, receiver.cppClass()).stream())
                .map(Classes::snippet);
    }

    public static Stream<Snippet> snippets(FunctionType type) {
        return Stream.concat(Stream.of(Classes.snippet(TypeThunks.pass(type))), calling(type.call(), Optional.empty()));
    }
}
