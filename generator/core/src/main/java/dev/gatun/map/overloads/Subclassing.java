package dev.gatun.map.overloads;

import static dev.gatun.model.Expression.self;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.map.callables.Report;
import dev.gatun.map.types.Classes;
import dev.gatun.map.types.Interfaces;
import dev.gatun.map.types.Types;
import dev.gatun.model.Access;
import dev.gatun.model.CppSignature;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import dev.gatun.thunk.Peer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lets Java subclass any polymorphic class, and override its public virtual methods. It runs when all signatures are
 * settled and only adds to them, so a class that turns out not to be extensible keeps the API that it has.
 *
 * <p>Such a class is constructed as itself, at no cost, and only an object of a Java subclass gets the peer. That differs
 * from an abstract class or one that a preset marks {@code virtualize}, which always does.
 */
public final class Subclassing {
    private record Declared(Function function, Named by) {}

    /** One virtual method in one class: as Java may override it, and as it is if that fails. */
    private record Virtual(Method plain, Optional<Method> overridable) {}

    private final Types types;
    private final Classes classes;
    private final TrialCompiler compiler;
    private final Report report;
    private final Map<String, List<Signatures.Taken>> byOwner;

    public Subclassing(Types types, TrialCompiler compiler, Report report, List<Signatures.Taken> settled) {
        this.report = report;
        this.types = types;
        this.classes = types.classes();
        this.compiler = compiler;
        byOwner = settled.stream()
                .collect(Collectors.groupingBy(taken -> taken.method().owner()));
    }

    /** Returns the methods to add, or to put in place of those with the same keys. */
    public List<Method> of(List<Named> ownClasses) {
        Map<Named, List<Virtual>> wanted = new LinkedHashMap<>();
        List<TrialCompiler.Snippet> snippets = new ArrayList<>();
        for (Named type : ownClasses.stream().filter(this::isExtensible).toList()) {
            snippets.addAll(report.guard(classes.get(type).origin(), "subclassing " + type.display(), () -> {
                List<Virtual> all = virtualMethods(type);
                List<TrialCompiler.Snippet> needed = all.stream()
                        .flatMap(each -> Stream.concat(
                                each.overridable().stream().flatMap(Trials::overriding),
                                Trials.calling(each.plain(), Optional.empty())))
                        .toList();
                wanted.put(type, all);
                return needed;
            }));
        }
        Set<TrialCompiler.Snippet> failed = failures(snippets.stream());

        Map<Named, List<Method>> overrides = new LinkedHashMap<>();
        wanted.forEach((type, all) -> {
            // An inherited method that cannot be declared again would send a subclass's calls to the wrong class.
            if (all.stream()
                    .flatMap(each -> Trials.calling(each.plain(), Optional.empty()))
                    .noneMatch(failed::contains)) {
                overrides.put(
                        type,
                        all.stream()
                                .map(each -> each.overridable()
                                        .filter(method ->
                                                Trials.overriding(method).noneMatch(failed::contains))
                                        .orElse(each.plain()))
                                .toList());
            }
        });
        overrides.values().removeIf(methods -> methods.stream().allMatch(method -> method.overriding() == null));

        Map<Method, List<TrialCompiler.Snippet>> trials = new LinkedHashMap<>();
        overrides.forEach((type, methods) -> {
            Optional<Peer> peer = Optional.of(peer(type, methods));
            constructors(type)
                    .forEach(each -> trials.put(
                            each, Trials.calling(each.forSubclasses(), peer).toList()));
        });
        Set<TrialCompiler.Snippet> unconstructible =
                failures(trials.values().stream().flatMap(List::stream));

        List<Method> changed = new ArrayList<>();
        overrides.forEach((type, methods) -> {
            List<Method> constructors = constructors(type)
                    .filter(each -> Collections.disjoint(trials.getOrDefault(each, List.of()), unconstructible))
                    .toList();
            constructors.forEach(each -> changed.add(each.with(Method.Flag.EXTENSIBLE)));
            changed.addAll(constructors.isEmpty() ? List.of() : methods);
        });
        return changed;
    }

    private Set<TrialCompiler.Snippet> failures(Stream<TrialCompiler.Snippet> snippets) {
        return compiler.errors(snippets.toList()).keySet();
    }

    private boolean isExtensible(Named type) {
        CppClass read = classes.get(type);
        return read.is(CppClass.Trait.POLYMORPHIC)
                && read.is(CppClass.Trait.IN_SCOPE)
                && !read.is(CppClass.Trait.FINAL)
                && !read.is(CppClass.Trait.FORBIDS_NEW)
                && !classes.isOverridable(type)
                && classes.whyIndestructible(type).isEmpty()
                && classes.lineage(type).allMatch(each -> classes.javaName(each).isOwn())
                && constructors(type).findAny().isPresent();
    }

    private List<Signatures.Taken> methodsOf(Named type) {
        return byOwner.getOrDefault(classes.javaName(type).path(), List.of());
    }

    private Stream<Method> constructors(Named type) {
        return methodsOf(type).stream()
                .map(Signatures.Taken::method)
                .filter(method -> method.kind() == Method.Kind.CONSTRUCTOR);
    }

    private List<Virtual> virtualMethods(Named type) {
        Set<String> signatures = new HashSet<>();
        Set<String> overridden = new HashSet<>();
        List<Virtual> found = new ArrayList<>();
        classes.lineage(type).forEach(holder -> {
            for (Signatures.Taken taken : methodsOf(holder)) {
                Candidate candidate = taken.candidate();
                Function function =
                        candidate == null ? null : candidate.callable().function();
                boolean visible = !taken.method().is(Method.Flag.HIDDEN)
                        && signatures.add(taken.method().signature());
                if (visible && candidate != null && function != null && isWholeVirtual(candidate, function)) {
                    Method plain = declaredIn(classes, type, taken.method());
                    Optional<Method> overridable =
                            overridden.add(function.signature()) ? overriding(type, function, plain) : Optional.empty();
                    found.add(new Virtual(plain, overridable));
                }
            }
        });
        return found;
    }

    private static boolean isWholeVirtual(Candidate candidate, Function function) {
        return function.is(Function.Trait.VIRTUAL)
                && candidate.rank() == Candidate.Rank.EXACT
                && candidate.method().parameters().size()
                        == function.parameters().size()
                && candidate.method().access() instanceof Access.Evaluate;
    }

    private static Instance receiverOf(Classes classes, Named type, Method method) {
        boolean constant = method.receiver() instanceof Instance self && self.constant();
        return new Instance(
                classes.javaName(type), type, Instance.Mode.REFERENCE, constant, classes.dependency(type), false);
    }

    /** Returns a method of a base as one of {@code type}. It is called on that base, where no other name can hide it. */
    static Method declaredIn(Classes classes, Named type, Method method) {
        Instance receiver = receiverOf(classes, type, method);
        if (method.receiver() instanceof Instance base
                && !base.cppClass().equals(receiver.cppClass())
                && method.access() instanceof Access.Evaluate(Expression call)) {
            Expression onBase = new Expression.Cast(false, new CppType.Reference(base.qualified(), false), self());
            return method.in(receiver).reaching(new Access.Evaluate(call.withReceiver(onBase)));
        }
        return method.owner().equals(classes.javaName(type).path()) ? method.withOverriding(null) : method.in(receiver);
    }

    private Optional<Method> overriding(Named type, Function function, Method method) {
        List<Declared> declarations = Stream.concat(Stream.of(type), classes.ancestors(type).stream())
                .flatMap(by -> types.declarations().membersOf(by).functions().stream()
                        .filter(each -> each.is(Function.Trait.VIRTUAL)
                                && each.signature().equals(function.signature()))
                        .map(each -> new Declared(each, by)))
                .toList();
        boolean twoWay = method.crossings()
                        .noneMatch(each -> each instanceof FillIn
                                || (each instanceof SmartPointer pointer
                                        && pointer.kind() == SmartPointer.Kind.CONSUMED))
                && Interfaces.isReturnable(function.result(), method.result());
        return declarations.stream()
                .filter(one -> declarations.stream()
                        .noneMatch(other -> classes.ancestors(other.by()).contains(one.by())))
                .findFirst()
                .filter(_ -> twoWay)
                .map(last -> (last.function().is(Function.Trait.NOEXCEPT) ? method.with(Method.Flag.NOEXCEPT) : method)
                        .withOverriding(new Overriding(
                                function.name().simple(),
                                new CppSignature(last.function().result(), function.parameterTypes()),
                                function.is(Function.Trait.CONST),
                                function.is(Function.Trait.LVALUE_ONLY),
                                last.by())));
    }

    private static Peer peer(Named type, List<Method> methods) {
        Map<Integer, Method> overrides = new HashMap<>();
        methods.stream()
                .filter(method -> method.overriding() != null)
                .forEach(method -> overrides.put(overrides.size(), method));
        return new Peer(type, overrides);
    }
}
