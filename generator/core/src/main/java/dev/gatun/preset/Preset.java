package dev.gatun.preset;

import static dev.gatun.request.Lists.union;

import dev.gatun.cuda.Cuda;
import dev.gatun.model.Api;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Compilation;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import dev.gatun.request.Linkage;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Packages;
import dev.gatun.request.PresetOptions;
import dev.gatun.request.Reporter;
import dev.gatun.runtime.annotation.Borrows;
import dev.gatun.runtime.annotation.CMake;
import dev.gatun.runtime.annotation.PkgConfig;
import dev.gatun.runtime.annotation.Stubbable;
import dev.gatun.runtime.annotation.SystemLibrary;
import dev.gatun.toolchain.Platform;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bytedeco.javacpp.LoadEnabled;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.presets.javacpp;
import org.bytedeco.javacpp.tools.InfoMapper;

/**
 * A compiled preset class.
 *
 * <p>An inherited preset with a target has bound its own headers, so it passes on only its macros, paths, libraries
 * and smart pointers. One with no target is just shared settings, and passes on everything.
 *
 * @param folders where the sources were; headers beside a preset need no include path
 * @param lostNatives the native methods of those sources that name generated classes, each as {@code Class.method}
 */
public record Preset(Class<?> type, List<Path> folders, List<String> lostNatives) {
    /**
     * Works out what to bind.
     *
     * @param wanted loses its extension if the preset says nothing of that, so one command builds every preset
     * @param includePath searched before the preset's own
     * @param libraryPath likewise
     */
    public BindRequest request(Platform wanted, List<Path> includePath, List<Path> libraryPath, Reporter reporter) {
        Platform platform = hasExtensionOf(wanted) ? wanted : wanted.base();
        // Most presets have no use for CUDA, but any other extension that one lacks may well be misspelt.
        if (!platform.equals(wanted) && !wanted.equals(Cuda.PLATFORM)) {
            reporter.warn("the preset " + type.getName() + " has no @Platform(extension = \"" + wanted.extension()
                    + "\"), so it is built as for " + platform.classifier());
        }
        Verdicts verdicts = new Verdicts();
        PlatformSettings all = PlatformSettings.of(lineage(type), platform);
        PlatformSettings own =
                PlatformSettings.of(lineage(type).stream().filter(this::isOwn).toList(), platform);
        own.judge(verdicts);

        Macros macros = new Macros(verdicts);
        all.defines().forEach(macros::define);
        List<Directive> directives = new ArrayList<>(directives(macros, verdicts));
        directives.addAll(new NativeMethods(own, macros, verdicts).of(type, lostNatives));
        if (LoadEnabled.class.isAssignableFrom(type)) {
            verdicts.notCarried(
                    "LoadEnabled.init",
                    "It is not called: the libraries in link, and those that they need, are bundled and loaded");
        }
        directives.addAll(verdicts.notCarried());
        verdicts.report(type.getName(), reporter);
        if (own.headers().isEmpty()) {
            throw new InputException("the preset " + type.getName() + " includes no header on " + platform.classifier()
                    + ". Add a @Platform(include = ...) that covers this platform, or build for another.");
        }

        Target target = Target.of(type);
        List<Path> includes = union(union(includePath, all.includePath()), folders);
        return new BindRequest(
                target.name(),
                target.javaPackage(),
                target.globalClass(),
                platform.classifier(),
                new Compilation(own.headers(), own.sources(includes), includes, macros.flags(), all.standard()),
                new Linkage(union(libraryPath, all.libraryPath()), all.libraries(), own.opened(), packages()),
                List.copyOf(directives),
                new PresetOptions(
                        inheritsJavaCpp(),
                        union(
                                all.excluded(),
                                all.headers().stream()
                                        .filter(header -> !own.headers().contains(header))
                                        .toList()),
                        own.cHeadersAmongOthers(),
                        macros.decided(),
                        systemLibraries(),
                        lenders(platform),
                        JavaOptions.parts(type),
                        JavaOptions.edits(type)));
    }

    /** Returns the name of the jars and the API file. */
    public String name() {
        return Target.of(type).name();
    }

    public String javaPackage() {
        return Target.of(type).javaPackage();
    }

    /** Returns what {@code @Stubbable} names: in this preset, and the libraries of those that it inherits. */
    public List<OptionalLibrary> optionalLibraries(BindRequest request) {
        List<OptionalLibrary> found = new ArrayList<>();
        for (Class<?> ancestor : lineage(type)) {
            for (Stubbable said : ancestor.getAnnotationsByType(Stubbable.class)) {
                if (isOwn(ancestor)) {
                    found.add(OptionalLibraries.of(said, type, request.headers(), ""));
                } else if (!said.library().isEmpty()) {
                    List<String> headers = PlatformSettings.of(List.of(ancestor), Platform.parse(request.classifier()))
                            .headers();
                    found.add(OptionalLibraries.of(
                            said, ancestor, headers, Target.of(ancestor).globalClass()));
                }
            }
        }
        return List.copyOf(found);
    }

    /**
     * Returns the APIs whose classes this preset reuses, each after those that it inherits.
     *
     * @param siblings built in this run, and so in no jar yet
     */
    public List<Api> inheritedApis(List<Api> siblings) {
        return lineage(type).stream()
                .filter(ancestor -> !isOwn(ancestor))
                .map(ancestor -> Target.of(ancestor).findApi(siblings, ancestor))
                .toList();
    }

    static boolean hasTarget(Class<?> type) {
        Properties properties = type.getAnnotation(Properties.class);
        return properties != null && !(properties.target() + properties.global()).isEmpty();
    }

    /** The class and all that it inherits, ancestors first. */
    static List<Class<?>> lineage(Class<?> type) {
        Set<Class<?>> lineage = new LinkedHashSet<>();
        addLineage(type, List.of(), lineage);
        return List.copyOf(lineage);
    }

    private static void addLineage(Class<?> type, List<Class<?>> heirs, Set<Class<?>> lineage) {
        if (heirs.contains(type)) {
            throw new InputException("the preset " + type.getName() + " inherits itself. Break the cycle.");
        }
        Properties properties = type.getAnnotation(Properties.class);
        if (properties != null) {
            for (Class<?> parent : properties.inherit()) {
                // Most presets inherit JavaCPP's own, which only sets up JNI.
                if (parent != javacpp.class) {
                    addLineage(parent, union(heirs, List.of(type)), lineage);
                }
            }
        }
        lineage.add(type);
    }

    /** Returns whether the preset has a build for the platform's extension. {@code @Stubbable} implies one for CUDA. */
    public boolean hasExtensionOf(Platform platform) {
        boolean stubbable =
                lineage(type).stream().anyMatch(each -> each.getAnnotationsByType(Stubbable.class).length > 0);
        return (stubbable && platform.equals(Cuda.PLATFORM))
                || lineage(type).stream()
                        .flatMap(PlatformSettings::annotationsOf)
                        .flatMap(annotation -> Stream.of(annotation.extension()))
                        .anyMatch(platform.extension()::endsWith);
    }

    private boolean inheritsJavaCpp() {
        return lineage(type).stream()
                .flatMap(each -> Stream.of(each.getAnnotationsByType(Properties.class)))
                .anyMatch(properties ->
                        List.<Object>of((Object[]) properties.inherit()).contains(javacpp.class));
    }

    private Packages packages() {
        List<CMake> cmake = annotations(CMake.class).toList();
        return new Packages(
                annotations(PkgConfig.class)
                        .flatMap(said -> Stream.of(said.value()))
                        .distinct()
                        .toList(),
                cmake.stream()
                        .flatMap(said -> Stream.of(said.value()))
                        .distinct()
                        .toList(),
                cmake.stream()
                        .map(CMake::project)
                        .filter(folder -> !folder.isEmpty())
                        .findFirst()
                        .map(folder -> Path.of(folder).toAbsolutePath().normalize()),
                cmake.stream().flatMap(said -> Stream.of(said.options())).toList(),
                List.of());
    }

    private <A extends Annotation> Stream<A> annotations(Class<A> kind) {
        return lineage(type).stream().flatMap(each -> Stream.of(each.getAnnotationsByType(kind)));
    }

    private List<String> systemLibraries() {
        return annotations(SystemLibrary.class)
                .flatMap(said -> Stream.of(said.value()))
                .toList();
    }

    private List<PresetOptions.Lender> lenders(Platform platform) {
        List<PresetOptions.Lender> lenders = new ArrayList<>();
        for (Borrows said : type.getAnnotationsByType(Borrows.class)) {
            for (Class<?> lender : said.value()) {
                if (lender == type || !hasTarget(lender)) {
                    throw new InputException("the preset " + type.getName() + " borrows from " + lender.getName()
                            + ", which is not another preset with a target.");
                }
                Target target = Target.of(lender);
                lenders.add(new PresetOptions.Lender(
                        target.name(),
                        target.javaPackage(),
                        PlatformSettings.of(lineage(lender), platform.base()).libraries()));
            }
        }
        return List.copyOf(lenders);
    }

    private boolean isOwn(Class<?> ancestor) {
        return ancestor == type || !hasTarget(ancestor);
    }

    private List<Directive> directives(Macros macros, Verdicts verdicts) {
        List<Directive> directives = new ArrayList<>();
        for (Class<?> ancestor : lineage(type)) {
            // An inherited preset was judged when it was bound.
            InfoTranslator translator = new InfoTranslator(macros, isOwn(ancestor) ? verdicts : new Verdicts());
            entries(ancestor).forEach(translator::translate);
            for (Directive directive : union(translator.directives(), AnnotationDirectives.of(ancestor))) {
                if (isOwn(ancestor)) {
                    directives.add(directive);
                } else if (directive.kind() == Directive.Kind.SMART_POINTER) {
                    directives.add(new Directive(directive.kind(), directive.cppName(), directive.values(), true));
                }
            }
        }
        return List.copyOf(directives);
    }

    private static List<InfoEntry> entries(Class<?> type) {
        if (!InfoMapper.class.isAssignableFrom(type)) {
            return List.of();
        }
        try {
            Constructor<? extends InfoMapper> constructor =
                    type.asSubclass(InfoMapper.class).getDeclaredConstructor();
            constructor.setAccessible(true);
            return InfoEntry.of(constructor.newInstance());
        } catch (NoSuchMethodException | InstantiationException | IllegalAccessException e) {
            throw new InputException(
                    "the preset " + type.getName() + " must be a concrete class with a no-argument constructor.", e);
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw new InputException("the preset " + type.getName() + " threw " + e.getCause(), e);
        } catch (RuntimeException e) {
            throw new InputException("the preset " + type.getName() + " threw " + e, e);
        }
    }
}
