package dev.gatun.map;

import dev.gatun.additions.Additions;
import dev.gatun.additions.Shaping;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.cpp.Unbound;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.members.Constants;
import dev.gatun.map.members.Members;
import dev.gatun.map.names.Callbacks;
import dev.gatun.map.names.Inherited;
import dev.gatun.map.names.Pins;
import dev.gatun.map.names.TypeNames;
import dev.gatun.map.overloads.Candidate;
import dev.gatun.map.overloads.Hierarchy;
import dev.gatun.map.overloads.Naming;
import dev.gatun.map.overloads.NullDefaults;
import dev.gatun.map.overloads.Overloads;
import dev.gatun.map.overloads.Signatures;
import dev.gatun.map.overloads.Steering;
import dev.gatun.map.overloads.Subclassing;
import dev.gatun.map.overloads.Tidying;
import dev.gatun.map.overloads.Trials;
import dev.gatun.map.overloads.VirtualOverloads;
import dev.gatun.map.overloads.Watching;
import dev.gatun.map.standard.DeclaredSmartPointerMapping;
import dev.gatun.map.standard.StandardMappings;
import dev.gatun.map.style.Restyling;
import dev.gatun.map.types.Classes;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.TypeRegistry;
import dev.gatun.map.types.Types;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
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
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The map stage. */
public final class Mapper {
    private final BindRequest request;
    private final Declarations declarations;
    private final Inherited inherited;
    private final Set<String> inheritedGlobals;
    private final Pins pins;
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
        this.pins = pins;
        this.declarations = declarations;
        inherited = new Inherited(inheritedApis);
        inheritedGlobals = inherited.globals();
        TypeRegistry standard = StandardMappings.registry();
        Callbacks callbacks = new Callbacks(declarations, standard, pins);
        TypeNames names =
                new TypeNames(declarations, callbacks, directives, standard, inherited, pins, request.javaPackage());
        TypeRegistry registry = standard.withFirst(new DeclaredSmartPointerMapping(directives));
        classes = new Classes(declarations, names, registry, directives, compiler);
        crossings = new Crossings(new Types(declarations, names, classes, registry, directives), callbacks, inherited);
        trials = new Trials(compiler, report);
        ownClasses = declarations.classes().keySet().stream()
                .filter(type -> classes.javaName(type).isOwn())
                .sorted(Comparator.comparingInt(type -> classes.ancestors(type).size()))
                .toList();
    }

    /** Runs the passes. */
    public Binding map(Api.Reading reading) {
        Types types = crossings.types();
        Constants constants = new Constants(types, originsByKey);

        List<Callable> members = new Members(crossings, constants, report)
                .of(ownClasses).stream()
                        .filter(each -> !each.owner().isEmpty() || !inheritedGlobals.contains(each.display()))
                        .toList();
        List<Callable> callables = new Passes(types, Shaping.of(request), report).apply(members);
        Overloads overloads = new Overloads(crossings, new NullDefaults(callables, crossings, compiler), report);
        Restyling style = new Restyling(crossings, overloads, report);
        List<Candidate> candidates = style.twins(overloads.of(style.prepare(callables)));
        UsedInterfaces interfaces = new UsedInterfaces(crossings, report);
        List<Candidate> survivors = trials.survivors(
                candidates, List.copyOf(crossings.interfaces().declared().values()));
        List<Candidate> named = new Naming(pins, containers()).apply(survivors);
        Hierarchy hierarchy = new Hierarchy(classes, ownClasses, inherited, pins, report);
        List<Signatures.Taken> steered = new Steering(crossings, overloads, trials, hierarchy, report)
                .apply(hierarchy.settle(named), candidates);
        List<Signatures.Taken> settled = style.hide(
                new Tidying(crossings, ownClasses, Shaping.of(request).mixedIn(), report).apply(steered));
        List<Declaration> all = declarations(withSubclasses(settled), constants, interfaces);
        all.addAll(style.additions(settled, all, originsByKey));
        return binding(all, settled, reading);
    }

    private Set<String> containers() {
        return ownClasses.stream()
                .filter(type -> classes.iteration(type) != ClassType.Iteration.NONE
                        || crossings.types().registry().ofClass(type).isPresent())
                .map(type -> classes.javaName(type).path())
                .collect(Collectors.toSet());
    }

    private List<Declaration> declarations(List<Method> methods, Constants constants, UsedInterfaces interfaces) {
        List<Declaration> all = new ArrayList<>(methods);
        constants.declare().stream()
                .filter(constant -> !inheritedGlobals.contains(constant.cppName()))
                .forEach(all::add);
        ClassTypes classTypes = new ClassTypes(classes, methods);
        for (Named type : ownClasses) {
            all.add(classTypes.declare(type));
            originsByKey.put(classes.javaName(type).path(), classes.get(type).origin());
            origins.put(type.display(), classes.get(type).origin());
        }
        all.addAll(interfaces.of(methods, trials));
        originsByKey.putAll(interfaces.origins());
        return all;
    }

    /** Returns the API, with what is known of it besides. */
    private Binding binding(List<Declaration> all, List<Signatures.Taken> settled, Api.Reading reading) {
        IdentityHashMap<Method, Function> called = new IdentityHashMap<>();
        ShortcutFinder finder = new ShortcutFinder(crossings.types());
        Map<Shortcuts.Target, Shortcuts.Shortcut> shortcuts = new HashMap<>();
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
        Usability usability = new Usability(all);
        if (!request.options().forJavaCpp()) {
            RequestedCalls.requireCallable(crossings.types().directives(), called, usability);
        }
        List<Unbound> unbound = Stream.concat(
                        GuessedTemplates.stillUnbound(declarations.unbound(), called.values()), report.all().stream())
                .sorted(Unbound.BY_PLACE)
                .toList();
        Map<String, String> comments = new HashMap<>();
        originsByKey.forEach((key, origin) -> comments.put(key, origin.comment()));
        comments.putAll(crossings.interfaces().comments());
        new Typedefs(crossings.types()).addNotes(called, comments);
        Api api = Api.of(request.name(), request.javaPackage(), request.globalClass(), reading, all)
                .omitting(Omissions.of(unbound))
                .placed(new Placer(request).place(all, originsByKey));
        return new Binding(
                Additions.toReading(api, Shaping.of(request), pins.callbackNames(), inherited.apis()),
                new Shortcuts(shortcuts),
                comments,
                origins,
                unbound,
                declarations.includeDepths(),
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
        new Subclassing(crossings.types(), compiler, report, settled)
                .of(ownClasses)
                .forEach(method -> methods.put(method.key(), method));
        new Watching(crossings.types(), compiler)
                .of(ownClasses, methods.values())
                .forEach(method -> methods.put(method.key(), method));
        return new VirtualOverloads(classes, settled, List.copyOf(methods.values())).of(ownClasses);
    }
}
