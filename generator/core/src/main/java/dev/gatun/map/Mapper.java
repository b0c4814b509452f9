package dev.gatun.map;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.Lambda;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.members.ClassMembers;
import dev.gatun.map.members.Constants;
import dev.gatun.map.members.Functions;
import dev.gatun.map.members.Variables;
import dev.gatun.map.names.Callbacks;
import dev.gatun.map.names.Inherited;
import dev.gatun.map.names.Pins;
import dev.gatun.map.names.TypeNames;
import dev.gatun.map.overloads.Candidate;
import dev.gatun.map.overloads.Hierarchy;
import dev.gatun.map.overloads.NullArguments;
import dev.gatun.map.overloads.Overloads;
import dev.gatun.map.overloads.Signatures;
import dev.gatun.map.overloads.Subclassing;
import dev.gatun.map.overloads.Trials;
import dev.gatun.map.overloads.Watching;
import dev.gatun.map.standard.DeclaredSmartPointerMapping;
import dev.gatun.map.standard.StandardMappings;
import dev.gatun.map.types.Classes;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.TypeRegistry;
import dev.gatun.map.types.Types;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import dev.gatun.model.Shortcuts;
import dev.gatun.request.BindRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The map stage. */
public final class Mapper {
    private final BindRequest request;
    private final Declarations declarations;
    private final Inherited inherited;
    private final Classes classes;
    private final Crossings crossings;
    private final TrialCompiler compiler;
    private final Trials trials;
    private final Report report = new Report();
    private final Map<String, Origin> originsByKey = new HashMap<>();
    private final Map<String, Origin> origins = new HashMap<>();
    private final List<Named> ownClasses;

    /** Prepares to map; the classes of {@code inheritedApis} are used and not generated again. */
    public Mapper(
            BindRequest request,
            Declarations declarations,
            TrialCompiler compiler,
            Directives directives,
            List<Api> inheritedApis,
            Pins pins) {
        this.request = request;
        this.compiler = compiler;
        this.declarations = declarations;
        inherited = new Inherited(inheritedApis);
        TypeRegistry standard = StandardMappings.registry();
        Callbacks callbacks = new Callbacks(declarations, standard, pins);
        TypeNames names = new TypeNames(
                declarations,
                callbacks,
                directives,
                standard,
                inherited.namesBySpelling(),
                pins,
                request.javaPackage());
        TypeRegistry registry = standard.withFirst(new DeclaredSmartPointerMapping(directives));
        classes = new Classes(declarations, names, registry, directives, compiler);
        crossings = new Crossings(new Types(declarations, names, classes, registry, directives), callbacks);
        trials = new Trials(compiler, report);
        ownClasses = declarations.classes().keySet().stream()
                .filter(type -> classes.javaName(type).isOwn())
                .sorted(Comparator.comparingInt(type -> classes.ancestors(type).size()))
                .toList();
    }

    public Binding map(Api.Reading reading) {
        Constants constants = new Constants(crossings.types(), originsByKey);
        Overloads overloads = new Overloads(crossings, report);
        List<Candidate> candidates = callables(constants).stream()
                .flatMap(callable -> overloads.of(callable).stream())
                .toList();
        Map<String, Origin> aliasedInterfaces = aliasedInterfaces();
        List<Candidate> survivors = trials.survivors(
                NullArguments.keepUnambiguous(candidates),
                List.copyOf(crossings.interfaces().declared().values()));

        IdentityHashMap<Method, Function> called = new IdentityHashMap<>();
        Hierarchy hierarchy = new Hierarchy(
                classes, ownClasses, inherited, crossings.types().names().pins(), report);
        ShortcutFinder finder = new ShortcutFinder(crossings.types());
        Map<Shortcuts.Target, Shortcuts.Shortcut> shortcuts = new HashMap<>();
        List<Signatures.Taken> settled = hierarchy.settle(survivors);
        for (Signatures.Taken taken : settled) {
            Method method = taken.method();
            if (taken.candidate() != null) {
                Callable callable = taken.candidate().callable();
                finder.of(method, callable).ifPresent(shortcut -> shortcuts.put(Shortcuts.Target.of(method), shortcut));
                originsByKey.put(method.key(), callable.origin());
                origins.put(method.cppName(), callable.origin());
                Optional.ofNullable(callable.function()).ifPresent(function -> called.put(method, function));
            }
        }
        List<Method> methods = withSubclasses(settled);
        List<Declaration> all = new ArrayList<>(methods);
        var inheritedConstants = inherited.globalConstants();
        constants.declare().stream()
                .filter(constant -> !inheritedConstants.contains(constant.cppName()))
                .forEach(all::add);
        all.addAll(classTypes(methods));
        all.addAll(interfaces(methods, aliasedInterfaces));
        Usability usability = new Usability(all);
        if (!request.options().forJavaCpp()) {
            RequestedCalls.requireCallable(crossings.types().directives(), called, usability);
        }
        List<Unbound> unbound = Stream.concat(declarations.unbound().stream(), report.all().stream())
                .sorted(Unbound.BY_PLACE)
                .toList();
        Map<String, String> comments = new HashMap<>();
        originsByKey.forEach((key, origin) -> comments.put(key, origin.comment()));
        comments.putAll(crossings.interfaces().comments());
        originsByKey.putAll(aliasedInterfaces);
        return new Binding(
                Api.of(request.name(), request.javaPackage(), request.globalClass(), reading, all)
                        .omitting(Omissions.of(unbound))
                        .placed(new Placer(request).place(all, originsByKey)),
                new Shortcuts(shortcuts),
                comments,
                origins,
                unbound,
                Coverage.of(
                        declarations,
                        settled.stream()
                                .map(Signatures.Taken::method)
                                .filter(usability::isUsable)
                                .flatMap(method -> Stream.ofNullable(called.get(method)))
                                .toList()));
    }

    /** Returns the settled methods, and what Java subclasses and C++ owners of the classes need besides. */
    private List<Method> withSubclasses(List<Signatures.Taken> settled) {
        Map<String, Method> methods = new LinkedHashMap<>();
        settled.forEach(taken -> methods.put(taken.method().key(), taken.method()));
        new Subclassing(crossings.types(), compiler, settled)
                .of(ownClasses)
                .forEach(method -> methods.put(method.key(), method));
        new Watching(crossings.types(), compiler)
                .of(ownClasses, methods.values())
                .forEach(method -> methods.put(method.key(), method));
        return List.copyOf(methods.values());
    }

    private List<Callable> callables(Constants constants) {
        Functions functions = new Functions(crossings.types(), report);
        ClassMembers members = new ClassMembers(crossings, functions, constants, report);
        Variables variables = new Variables(crossings.types(), report);
        List<Callable> callables = new ArrayList<>();
        declarations.enums().values().forEach(constants::add);
        ownClasses.forEach(type -> callables.addAll(members.of(type)));
        declarations.globals().functions().forEach(function -> callables.addAll(functions.free(function)));
        declarations.globals().variables().stream()
                .filter(variable -> !constants.add(variable, ""))
                .forEach(variable -> callables.addAll(variables.accessors(variable, null)));
        return callables;
    }

    /** Declares the interface of each typedef of a callback, used or not. */
    private Map<String, Origin> aliasedInterfaces() {
        Map<String, Origin> aliased = new LinkedHashMap<>();
        for (Declarations.Alias alias : declarations.aliases()) {
            CppType type = alias.type();
            try {
                if (crossings.interfaces().isCallback(type)) {
                    aliased.put(crossings.interfaces().crossing(type).javaType().path(), alias.origin());
                }
            } catch (Unmappable e) {
                report.add(alias.origin(), alias.name().display(), e.reason(), e.detail());
            }
        }
        return aliased;
    }

    private List<ClassType> classTypes(List<Method> methods) {
        var keys = methods.stream().map(Method::key).collect(Collectors.toSet());
        var filledIn = methods.stream()
                .flatMap(Method::crossings)
                .filter(FillIn.class::isInstance)
                .map(Crossing::javaType)
                .collect(Collectors.toSet());
        var withPeers = methods.stream()
                .filter(m -> m.kind() == Method.Kind.PEER_CONSTRUCTOR || m.is(Method.Flag.EXTENSIBLE))
                .map(Method::owner)
                .collect(Collectors.toSet());
        return ownClasses.stream()
                .map(type -> {
                    String name = classes.javaName(type).path();
                    ClassType.Iteration iteration = classes.iteration(type);
                    boolean iterable =
                            iteration.methods().stream().allMatch(method -> keys.contains(name + "#" + method));
                    originsByKey.put(name, classes.get(type).origin());
                    origins.putIfAbsent(type.display(), classes.get(type).origin());
                    return classes.declare(
                            type,
                            iterable ? iteration : ClassType.Iteration.NONE,
                            withPeers.contains(name),
                            filledIn.contains(classes.javaName(type))
                                    && classes.get(type).is(CppClass.Trait.COMPLETE)
                                    && !keys.contains(name + "#nullPointer()"));
                })
                .toList();
    }

    /** Returns the interfaces that a typedef names or a method uses, with those that they use. */
    private List<FunctionType> interfaces(List<Method> methods, Map<String, Origin> aliased) {
        Map<String, FunctionType> used = new LinkedHashMap<>();
        aliased.forEach((name, origin) -> trials.whyBroken(name)
                .ifPresentOrElse(
                        why -> report.add(origin, name, Unbound.Reason.DOES_NOT_COMPILE, why), () -> use(name, used)));
        methods.forEach(method -> useThoseOf(method, used));
        return List.copyOf(used.values());
    }

    private void useThoseOf(Method method, Map<String, FunctionType> used) {
        method.crossings().forEach(crossing -> {
            if (crossing instanceof Lambda lambda) {
                use(lambda.javaType().path(), used);
            }
        });
    }

    private void use(String name, Map<String, FunctionType> used) {
        FunctionType type = crossings.interfaces().declared().get(name);
        if (type != null && used.putIfAbsent(name, type) == null) {
            useThoseOf(type.call(), used);
        }
    }
}
