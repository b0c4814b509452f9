package dev.gatun.map;

import dev.gatun.cpp.Compiler;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.JavaTypes;
import dev.gatun.crossing.Lambda;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import dev.gatun.request.BindRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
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
    private final Trials trials;
    private final Report report = new Report();
    private final Map<String, String> comments = new HashMap<>();
    private final Map<String, Origin> origins = new HashMap<>();
    private final List<Named> ownClasses;

    /** Prepares to map; the classes of {@code inheritedApis} are used and not generated again. */
    public Mapper(
            BindRequest request,
            Declarations declarations,
            Compiler compiler,
            Directives directives,
            List<Api> inheritedApis,
            Pins pins) {
        this.request = request;
        this.declarations = declarations;
        inherited = new Inherited(inheritedApis);
        Callbacks callbacks = new Callbacks(declarations, pins);
        TypeNames names = new TypeNames(
                declarations, callbacks, directives, inherited.namesBySpelling(), pins, request.javaPackage());
        classes = new Classes(declarations, names, directives, compiler);
        crossings = new Crossings(new Types(declarations, names, classes, directives), callbacks);
        trials = new Trials(compiler, report);
        ownClasses = declarations.classes().keySet().stream()
                .filter(type -> JavaTypes.isOwn(classes.javaName(type)))
                .sorted(Comparator.comparingInt(type -> classes.ancestors(type).size()))
                .toList();
    }

    public Binding map(Api.Reading reading) {
        Constants constants = new Constants(crossings.types, comments);
        Overloads overloads = new Overloads(crossings, report);
        List<Candidate> candidates = callables(constants).stream()
                .flatMap(callable -> overloads.of(callable).stream())
                .toList();
        Map<String, Origin> aliasedInterfaces = aliasedInterfaces();
        List<Candidate> survivors = trials.survivors(candidates, List.copyOf(crossings.interfaces.declared.values()));
        List<Method> methods = new ArrayList<>();
        List<Function> called = new ArrayList<>();
        Hierarchy hierarchy = new Hierarchy(
                classes, ownClasses, inherited, crossings.types.names().pins(), report);
        Shortcuts shortcuts = new Shortcuts(crossings.types);
        for (Signatures.Taken taken : hierarchy.settle(survivors)) {
            methods.add(
                    taken.candidate() == null
                            ? taken.method()
                            : shortcuts.take(taken.method(), taken.candidate().callable()));
            if (taken.candidate() != null) {
                comments.put(
                        taken.method().key(),
                        taken.candidate().callable().origin.comment());
                origins.put(taken.method().cppName(), taken.candidate().callable().origin);
                Optional.ofNullable(taken.candidate().callable().function).ifPresent(called::add);
            }
        }

        List<Declaration> all = new ArrayList<>(methods);
        var inheritedConstants = inherited.globalConstants();
        constants.declare().stream()
                .filter(constant -> !inheritedConstants.contains(constant.cppName()))
                .forEach(all::add);
        all.addAll(classTypes(methods));
        all.addAll(interfaces(methods, aliasedInterfaces));
        List<Unbound> unbound = Stream.concat(declarations.unbound().stream(), report.all().stream())
                .sorted(Unbound.BY_PLACE)
                .toList();
        return new Binding(
                Api.of(request.name(), request.javaPackage(), request.globalClass(), reading, all)
                        .omitting(Omissions.of(unbound)),
                comments,
                origins,
                unbound,
                Coverage.of(declarations, called));
    }

    private List<Callable> callables(Constants constants) {
        Functions functions = new Functions(crossings.types, report);
        ClassMembers members = new ClassMembers(crossings, functions, constants, report);
        Variables variables = new Variables(crossings.types, report);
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
                if (crossings.interfaces.isCallback(type)) {
                    aliased.put(crossings.interfaces.crossing(type).javaInterface(), alias.origin());
                }
            } catch (Unmappable e) {
                report.add(alias.origin(), alias.name().display(), e.reason, e.detail);
            }
        }
        return aliased;
    }

    private List<ClassType> classTypes(List<Method> methods) {
        var keys = methods.stream().map(Method::key).collect(Collectors.toSet());
        var withPeers = methods.stream()
                .filter(m -> m.kind() == Method.Kind.PEER_CONSTRUCTOR)
                .map(Method::owner)
                .collect(Collectors.toSet());
        return ownClasses.stream()
                .map(type -> {
                    String name = classes.javaName(type);
                    ClassType.Iteration iteration = Containers.iteration(type);
                    boolean iterable =
                            iteration.methods().stream().allMatch(method -> keys.contains(name + "#" + method));
                    comments.put(name, classes.get(type).origin().comment());
                    origins.putIfAbsent(type.display(), classes.get(type).origin());
                    return classes.declare(
                            type, iterable ? iteration : ClassType.Iteration.NONE, withPeers.contains(name));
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
        comments.putAll(crossings.interfaces.comments);
        return List.copyOf(used.values());
    }

    private void useThoseOf(Method method, Map<String, FunctionType> used) {
        method.crossings().forEach(crossing -> {
            if (crossing instanceof Lambda lambda) {
                use(lambda.javaInterface(), used);
            }
        });
    }

    private void use(String name, Map<String, FunctionType> used) {
        FunctionType type = crossings.interfaces.declared.get(name);
        if (type != null && used.putIfAbsent(name, type) == null) {
            useThoseOf(type.call(), used);
        }
    }
}
