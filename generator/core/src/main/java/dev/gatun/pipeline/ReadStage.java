package dev.gatun.pipeline;

import dev.gatun.cpp.Directives;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.map.Binding;
import dev.gatun.map.Mapper;
import dev.gatun.map.TrialCache;
import dev.gatun.map.names.Pins;
import dev.gatun.map.standard.StandardMappings;
import dev.gatun.map.types.TypeRegistry;
import dev.gatun.model.Api;
import dev.gatun.model.Placement;
import dev.gatun.read.HeaderReader;
import dev.gatun.read.headers.ParsedHeaders;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Directive;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The first half of the pipeline: from headers to the Java API that they give on one platform. */
public record ReadStage(BindRequest request, List<Api> inherited, WorkFolders folders, Reporter reporter) {
    /** A smaller API has one unit, which any change would compile again, and is read in a moment. */
    private static final int FEWEST_KEPT = 1_000;

    static boolean isWorthKeeping(Api api) {
        return api.entries().size() >= FEWEST_KEPT;
    }

    /**
     * Reads the headers for the request's platform, and decides their Java API. It keeps an {@code earlier} one's names.
     *
     * @param parsed sees the headers before the slow part
     */
    public Binding read(@Nullable Api earlier, Consumer<ParsedHeaders> parsed) {
        try {
            reporter.step("Reading " + String.join(", ", request.headers()) + " for " + request.classifier());
            Platform platform = Platform.parse(request.classifier());
            Directives directives = new Directives(Styles.settle(request.directives(), earlier, inherited));
            Path folder = Files.createDirectories(folders.workFolder(request)
                    .resolve("read-" + platform.classifier())
                    .toAbsolutePath());
            TypeRegistry standard = StandardMappings.registry();
            HeaderReader.Reading reading = HeaderReader.read(
                    request, directives, standard, Toolchain.find(platform), folder, parsed, reporter.progress());
            Pins pins = new Pins(Styles.pinning(earlier, directives), platform.classifier());
            TrialRecord trials = new TrialRecord(Toolchain.find(platform).cache(), reading.inputs());
            TrialCompiler compiler = earlier == null
                    ? reading.compiler()
                    : new TrialCache(
                            reading.compiler(),
                            earlier,
                            other -> Platform.parse(other).base().equals(platform.base())
                                    && trials.holdsFor(earlier, other),
                            reading.digest());
            String triple = Toolchain.find(platform).compiler().facts().triple();
            KeptTrials kept = new KeptTrials(compiler, reading);
            kept.recall(folders.earlierFolder(request), triple, request.standard());
            Binding binding = new Mapper(request, reading.declarations(), kept, directives, inherited, pins)
                    .map(new Api.Reading(
                            platform.classifier(),
                            reading.digest(),
                            Api.Reading.REVISION,
                            reading.dialect(),
                            reading.oneUnit(),
                            reading.clashes()));
            trials.add(binding.api(), platform.classifier());
            if (isWorthKeeping(binding.api())) {
                kept.keep(folders.keptFolder(request), triple);
            }
            directives.unmatched().stream()
                    .filter(directive -> !directive.inherited() && !isForOthers(directive, earlier, platform))
                    .forEach(directive -> reporter.warn(directive.cppName() + " matches nothing in the headers, so its "
                            + directive.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                            + " entry has no effect"
                            + (directive.isMistakenForPattern()
                                    ? ". That takes one whole name at a time, and no pattern or list"
                                    : "")));
            directives.unmatchedParameters().forEach(fault -> reporter.warn(fault + ", so that entry has no effect"));
            request.options().parts().stream()
                    .filter(part -> !binding.api()
                            .placement()
                            .homes()
                            .containsValue(new Placement.Home(part.javaPackage(), part.globalClass())))
                    .forEach(part -> reporter.warn("Nothing is bound from a header that starts with "
                            + String.join(" or ", part.headers()) + ", so there is no " + part.globalClass()));

            return binding;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One preset serves every platform, so it may skip what only another declares. */
    private static boolean isForOthers(Directive directive, @Nullable Api earlier, Platform platform) {
        return earlier != null
                && directive.kind() == Directive.Kind.SKIP
                && earlier.unbound().stream()
                        .anyMatch(omitted -> !omitted.platforms().contains(platform.classifier())
                                && Directives.isSameName(omitted.omission().cppName(), directive.cppName()));
    }
}
