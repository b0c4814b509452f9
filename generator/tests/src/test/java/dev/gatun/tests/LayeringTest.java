package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each stage sees only what it must: no clang handle outlives reading, and emitters know nothing of the headers. */
class LayeringTest {
    private static final String ROOT = "dev.gatun.";

    /** These are not on this module's class path, and use nothing of the generator: they start the tool. */
    private static final List<Path> PLUGINS = Stream.of("client", "maven-plugin", "gradle-plugin")
            .map(module -> Path.of("..", module, "target/classes"))
            .toList();

    private static final List<JavaClass> CLASSES = Stream.of(
                    new ClassFileImporter()
                            .withImportOption(location -> !location.contains("/test-classes/"))
                            .importPackages("dev.gatun"),
                    new ClassFileImporter().importPaths(PLUGINS))
            .flatMap(JavaClasses::stream)
            .toList();

    /** Each package, and those that it may use. Naming one allows its subpackages too, but for {@code runtime}. */
    private static final Map<String, List<String>> MAY_USE = """
            runtime.annotation:
            runtime.hooks:
            runtime: runtime.hooks
            runtime.internal.access:
            runtime.internal.loading: runtime runtime.internal.access
            runtime.internal.calls: runtime runtime.internal.access runtime.internal.loading
            runtime.internal.callbacks: runtime.hooks runtime.internal.access runtime.internal.calls
            runtime.internal.lifetimes: runtime runtime.internal.access runtime.internal.callbacks runtime.internal.calls
            runtime.internal.javacpp: runtime.internal.access runtime.internal.callbacks runtime.internal.calls runtime.internal.lifetimes
            runtime.glue: runtime runtime.hooks runtime.internal
            cache:
            clang:
            rebind: clang
            request:
            cpp: request
            crossing: cpp
            model: cpp crossing request
            additions: cpp crossing model request
            format: additions cpp crossing model request
            thunk: cpp crossing model
            toolchain: cache clang request
            read.macros: clang
            read.c: clang cpp read.macros read.types
            read.headers: cache clang cpp request thunk toolchain read.c read.macros read.types
            read.probes: clang cpp request thunk
            read.types: clang cpp request
            read.context: clang cpp request read.headers read.probes read.types
            read.declarations: clang cpp request read.context read.headers read.probes read.types read.macros
            read.templates: clang cpp request read.context read.declarations read.headers read.probes read.types
            read.scopes: clang cpp request read.context read.declarations read.headers read.probes read.templates read.types
            read.symbols: clang cpp request toolchain read.headers read.types
            read: cache clang cpp rebind request toolchain read
            map.names: cpp crossing model request
            map.callables: cpp crossing model
            map.types: cpp crossing model request thunk map.callables map.names
            map.idioms: cpp crossing model request map.callables map.types
            map.lifetimes: cpp crossing model request map.callables map.types
            map.standard: cpp crossing model request map.callables map.lifetimes map.names map.types
            map.members: cpp crossing model request map.callables map.lifetimes map.names map.types
            map.overloads: cpp crossing model request thunk map.callables map.lifetimes map.names map.types
            map.style: cpp crossing model request map.callables map.names map.overloads map.types
            map: additions cpp crossing model request thunk map
            emit: additions cpp crossing format model request runtime.glue thunk
            diff: cpp crossing format map model
            build.objects: toolchain
            build: cache clang rebind request toolchain build.objects
            preset: build cuda format model request runtime runtime.annotation toolchain
            cuda: build request toolchain
            locate: build cache request toolchain
            stub: cpp crossing model read request toolchain
            shim: build cache clang cpp emit map model read rebind request stub thunk toolchain
            pipeline: additions build cache clang cpp cuda diff emit format locate map model preset read rebind request shim thunk toolchain
            project: build cache cuda emit format map model pipeline preset request shim toolchain
            cli: build clang cuda diff format locate model pipeline preset project request stub toolchain
            client:
            maven: client
            gradle: client
            """.lines()
            .map(line -> List.of(line.split(":? |:$")))
            .collect(Collectors.toMap(List::getFirst, words -> words.subList(1, words.size())));

    @Test
    void everyPackageHasItsLine() {
        assertThat(CLASSES.stream().map(LayeringTest::packageOf).distinct())
                .containsExactlyInAnyOrderElementsOf(MAY_USE.keySet());
    }

    @Test
    void aPackageUsesOnlyThoseBeneathIt() {
        assertThat(uses())
                .allSatisfy((user, used) -> assertThat(used)
                        .as("what %s uses", user)
                        .allMatch(each -> MAY_USE.getOrDefault(user, List.of()).stream()
                                .anyMatch(allowed -> each.equals(allowed)
                                        || (!allowed.equals("runtime") && each.startsWith(allowed + ".")))));
    }

    @Test
    void packagesFormNoCycle() {
        Map<String, Set<String>> left = uses();

        for (boolean removed = true; removed; ) {
            removed = left.values().removeIf(used -> used.stream().noneMatch(left::containsKey));
        }

        assertThat(left).isEmpty();
    }

    @Test
    void noTwoClassesOfTheGeneratorShareAName() {
        assertThat(CLASSES.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !packageOf(type).startsWith("runtime"))
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    private static Map<String, Set<String>> uses() {
        Map<String, Set<String>> uses = new TreeMap<>();
        for (JavaClass type : CLASSES) {
            type.getDirectDependenciesFromSelf().stream()
                    .map(use -> use.getTargetClass().getBaseComponentType())
                    .filter(target -> target.getName().startsWith(ROOT))
                    .map(LayeringTest::packageOf)
                    .filter(target -> !target.equals(packageOf(type)))
                    .forEach(uses.computeIfAbsent(packageOf(type), _ -> new TreeSet<>())::add);
        }
        return uses;
    }

    private static String packageOf(JavaClass type) {
        return (type.getPackageName() + ".").substring(ROOT.length()).replaceFirst("\\.$", "");
    }
}
