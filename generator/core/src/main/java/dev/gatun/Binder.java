package dev.gatun;

import dev.gatun.build.Folders;
import dev.gatun.build.Jars;
import dev.gatun.build.JavaBuild;
import dev.gatun.build.OutputFolder;
import dev.gatun.build.RuntimeJars;
import dev.gatun.cpp.Compiler;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Unbound;
import dev.gatun.cuda.CudaMode;
import dev.gatun.emit.JavaEmitter;
import dev.gatun.map.Binding;
import dev.gatun.map.Mapper;
import dev.gatun.map.Pins;
import dev.gatun.map.Precedent;
import dev.gatun.model.Api;
import dev.gatun.model.ApiFile;
import dev.gatun.read.HeaderReader;
import dev.gatun.read.headers.StaticFunctions;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Turns headers into jars. */
public final class Binder {
    private Binder() {}

    /**
     * What a preset brings besides its request.
     *
     * @param jars of the inherited presets, to compile against and to copy beside the output
     * @param sources to compile into the jar, by their place under the source root
     */
    public record Extras(
            List<Api> inherited, List<Path> jars, Map<Path, Path> sources, List<OptionalLibrary> optional) {
        public static final Extras NONE = new Extras(List.of(), List.of(), Map.of(), List.of());
    }

    /** Runs every stage, and changes {@code out} only if they all succeed. */
    public static void bind(BindRequest asked, Extras extras, Path out, Reporter reporter) {
        NativePlan plan = NativePlan.of(asked, extras.optional(), CudaMode.AUTO);
        NativePlan.announce(List.of(plan), reporter);
        BindRequest request = plan.request();
        try (OutputFolder output = OutputFolder.open(out, request.name())) {
            Path staging = output.staging();
            Path work = output.work();

            EarlierApi earlier = EarlierApi.at(out.resolve(request.name() + ".api"));
            Binding binding = read(request, extras.inherited(), earlier.api(), work, reporter);
            Path apiFile = Files.writeString(
                    staging.resolve(request.name() + ".api"), ApiFile.write(earlier.updatedWith(binding.api())));
            Api api = ApiFile.read(apiFile);

            reporter.step("Compiling " + request.name() + " for " + request.classifier());
            writeJava(api, binding.comments(), staging.resolve("src"));
            for (Map.Entry<Path, Path> source : extras.sources().entrySet()) {
                Files.copy(
                        source.getValue(),
                        Folders.withParent(staging.resolve("src").resolve(source.getKey())));
            }
            List<Path> runtime = new ArrayList<>(RuntimeJars.locate(Platform.parse(request.classifier())));
            runtime.addAll(extras.jars());
            var classes = CompletableFuture.runAsync(
                    () -> JavaBuild.compile(staging.resolve("src"), work.resolve("classes"), runtime));
            NativePlan.Built built;
            try {
                built = plan.build(api, extras.inherited(), work, reporter);
            } finally {
                classes.exceptionally(reportedBelow -> null).join();
            }
            classes.join();

            Jars.writeClasses(request, work.resolve("classes"), staging);
            Jars.writeNative(request, built.files(), staging);
            for (Path jar : runtime) {
                // An inherited output folder has the runtime's jars too, and perhaps this binding's old ones.
                if (Files.notExists(staging.resolve(jar.getFileName()))) {
                    Files.copy(jar, staging.resolve(jar.getFileName()));
                }
            }
            Summary summary = new Summary(binding, built.shim());
            Files.write(
                    staging.resolve(request.name() + ".unbound.txt"),
                    summary.unbound().stream().map(Unbound::report).toList());
            output.publish();
            earlier.reportChanges(binding.api(), reporter);
            reporter.info(summary.text(out.resolve(request.name() + ".unbound.txt")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads the headers for the request's platform, and decides their Java API, keeping an {@code earlier} one's names. */
    public static Binding read(
            BindRequest request, List<Api> inherited, @Nullable Api earlier, Path work, Reporter reporter) {
        try {
            reporter.step("Reading " + String.join(", ", request.headers()) + " for " + request.classifier());
            Platform platform = Platform.parse(request.classifier());
            Directives directives = new Directives(request.directives());
            Path folder = Files.createDirectories(
                    work.resolve("read-" + platform.classifier()).toAbsolutePath());
            HeaderReader.Reading reading =
                    HeaderReader.read(request, directives, Toolchain.find(platform), folder, reporter.progress());
            Pins pins = new Pins(earlier, platform.classifier());
            Compiler compiler = earlier == null
                    ? reading.compiler()
                    : new Precedent(
                            reading.compiler(),
                            earlier,
                            other -> Platform.parse(other).base() == platform.base(),
                            reading.digest());
            Binding binding = new Mapper(request, reading.declarations(), compiler, directives, inherited, pins)
                    .map(new Api.Reading(
                            platform.classifier(), reading.digest(), reading.dialect(), reading.oneUnit()));
            directives.unmatched().stream()
                    .filter(directive -> !directive.inherited())
                    .forEach(directive -> reporter.warn(directive.cppName() + " matches nothing in the headers, so its "
                            + directive.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                            + " entry has no effect"));
            directives.unmatchedParameters().forEach(fault -> reporter.warn(fault + ", so that entry has no effect"));
            return binding;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the Java sources, and the resources that belong beside their classes. */
    public static void writeJava(Api api, Map<String, String> comments, Path sourceRoot) {
        try {
            for (Map.Entry<String, String> file :
                    JavaEmitter.emit(api, comments).entrySet()) {
                Files.writeString(Folders.withParent(sourceRoot.resolve(file.getKey())), file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compiles and links the shim for the request's platform. */
    public static ShimBuilder.Built buildNative(Api api, BindRequest request, Path work, Reporter reporter) {
        try {
            Path folder = work.toAbsolutePath();
            BindRequest built = api.readingOf(request.classifier()).dialect() == Dialect.C_WITH_BODIES
                    ? StaticFunctions.compiledApart(
                            request, Toolchain.find(Platform.parse(request.classifier())), folder.resolve("c"))
                    : request;
            return new ShimBuilder(api, built, folder, reporter).build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
