package dev.gatun.map;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.crossing.JavaType;
import dev.gatun.map.names.Pins;
import dev.gatun.model.Api;
import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Compilation;
import dev.gatun.request.Dialect;
import dev.gatun.request.Directive;
import dev.gatun.request.Linkage;
import dev.gatun.request.PresetOptions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Declarations made by hand and mapped with a compiler that accepts everything, so that no test here needs clang. */
final class Declared {
    private static final Origin NOWHERE = new Origin("demo.hpp", 1, "", false);

    private final List<Function> functions = new ArrayList<>();
    private final Map<Named, CppClass> classes = new LinkedHashMap<>();
    private final Map<Named, Layout> layouts = new HashMap<>();
    private final List<Directive> directives = new ArrayList<>();

    /** Declares a class with no members, such as {@code a::Point}. */
    Named type(String qualified) {
        Name name = name(qualified);
        return add(new Named(name, Named.Kind.CLASS, List.of(), name.spelling()));
    }

    Named instance(String template, CppType... arguments) {
        return add(Named.instance(name(template), List.of(arguments)));
    }

    /** Declares a free function, whose parameters are named {@code a}, {@code b} and so on. */
    Declared function(CppType result, String qualified, CppType... parameters) {
        List<Function.Parameter> named = IntStream.range(0, parameters.length)
                .mapToObj(i ->
                        new Function.Parameter(Character.toString('a' + i), parameters[i], parameters[i].display()))
                .toList();
        functions.add(new Function(
                name(qualified),
                Function.Kind.FREE,
                List.of(),
                List.of(),
                result,
                named,
                named.size(),
                Set.of(),
                "f" + functions.size(),
                NOWHERE));
        return this;
    }

    Declared say(Directive.Kind kind, String cppName, String... values) {
        directives.add(new Directive(kind, cppName, List.of(values)));
        return this;
    }

    Binding map() {
        BindRequest request = new BindRequest(
                "demo",
                "demo",
                "demo.global.demo",
                "linux-x86_64",
                new Compilation(List.of(), List.of(), List.of(), List.of(), "c++17"),
                Linkage.NONE,
                directives,
                PresetOptions.NONE);
        Declarations declarations = new Declarations(
                new Declarations.Members(functions, List.of()),
                classes,
                Map.of(),
                Map.of(),
                List.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of(),
                layouts,
                List.of(),
                Set.of(),
                Map.of());
        TrialCompiler acceptsAll = new TrialCompiler() {
            @Override
            public Map<TrialCompiler.Snippet, String> errors(Collection<TrialCompiler.Snippet> snippets) {
                return Map.of();
            }

            @Override
            public Map<String, String> callees(Collection<String> calls) {
                return Map.of();
            }
        };
        return new Mapper(
                        request,
                        declarations,
                        acceptsAll,
                        new Directives(directives),
                        List.of(),
                        new Pins(null, "linux-x86_64"))
                .map(new Api.Reading("linux-x86_64", "0", Api.Reading.REVISION, Dialect.CPP, false));
    }

    Stream<Declaration> declarations() {
        return map().api().entries().stream().map(Api.Entry::declaration);
    }

    List<Method> globals() {
        return declarations()
                .flatMap(each ->
                        each instanceof Method method && method.owner().isEmpty() ? Stream.of(method) : Stream.empty())
                .toList();
    }

    /** Returns the global methods as {@code int f(String)}. */
    List<String> signatures() {
        return globals().stream()
                .map(method -> method.returnType().display() + " " + method.name()
                        + method.parameterTypes().stream()
                                .map(JavaType::display)
                                .collect(Collectors.joining(", ", "(", ")")))
                .toList();
    }

    private Named add(Named type) {
        layouts.put(type, new Layout(Set.of(), Set.of(Layout.keyOf(type)), false));
        classes.put(
                type,
                new CppClass(
                        type,
                        Set.of(CppClass.Trait.COMPLETE),
                        List.of(),
                        type.arguments().size(),
                        NOWHERE));
        return type;
    }

    private static Name name(String qualified) {
        List<String> path = List.of(qualified.split("::", -1));
        return new Name(path.subList(0, path.size() - 1), null, path.getLast());
    }
}
