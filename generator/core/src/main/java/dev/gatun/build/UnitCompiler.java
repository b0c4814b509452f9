package dev.gatun.build;

import static dev.gatun.request.Lists.union;

import dev.gatun.request.Countdown;
import dev.gatun.request.Progress;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.NativeCompiler;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Compiles translation units in parallel. A stamp beside each object holds a digest of the command and of the files
 * that it read, then their names, so a unit that is written again with the same text is not compiled again.
 */
record UnitCompiler(Toolchain toolchain, Sdk sdk, Progress progress) {
    /** Returns the diagnostics of each job that failed, in the order given. A shared header is compiled first. */
    Map<CompileJob, String> compile(List<CompileJob> jobs) {
        List<CompileJob> headers = jobs.stream()
                .filter(job -> job.isHeader() && toolchain.compiler().precompiles())
                .toList();
        Map<CompileJob, String> failures = inParallel(headers);
        return failures.isEmpty()
                ? inParallel(jobs.stream().filter(job -> !job.isHeader()).toList())
                : failures;
    }

    private Map<CompileJob, String> inParallel(List<CompileJob> jobs) {
        Map<CompileJob, Future<Optional<String>>> started = new LinkedHashMap<>();
        Countdown files = new Countdown(progress, "compiled", jobs.size(), "files");
        try (ExecutorService pool =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
            jobs.forEach(job -> started.put(job, pool.submit(() -> {
                Optional<String> failure = compileIfChanged(job);
                if (job.isHeader()) {
                    progress.update("compiled the headers");
                } else {
                    files.advance(1);
                }
                return failure;
            })));
        }
        Map<CompileJob, String> failures = new LinkedHashMap<>();
        started.forEach((job, future) -> resultOf(future).ifPresent(diagnostics -> failures.put(job, diagnostics)));
        return failures;
    }

    private static <T> T resultOf(Future<T> finished) {
        if (finished.state() != Future.State.FAILED) {
            return finished.resultNow();
        }
        throw switch (finished.exceptionNow()) {
            case RuntimeException e -> e;
            case IOException e -> new UncheckedIOException(e);
            case Throwable e -> new IllegalStateException(e);
        };
    }

    private Optional<String> compileIfChanged(CompileJob job) throws IOException {
        NativeCompiler compiler = toolchain.compiler();
        Command command = sdk.compileCommand(job, toolchain).orElseGet(() -> compiler.compileCommand(job));
        String recipe = compiler.facts().version() + command;
        if (job.shards() != null && !job.isHeader() && compiler.precompiles()) {
            // A compiler does not list the files that it got from a precompiled header.
            Path headerStamp = stampOf(job.shards().precompiled());
            recipe +=
                    Files.exists(headerStamp) ? Files.readAllLines(headerStamp).getFirst() : UUID.randomUUID();
        }
        Path stamp = stampOf(job.object());
        if (Files.exists(job.object()) && isCurrent(stamp, recipe, job)) {
            return Optional.empty();
        }
        Files.deleteIfExists(stamp);
        Files.createDirectories(job.object().getParent());
        Command.Result result = command.run();
        if (!result.succeeded()) {
            return Optional.of(result.output().stripTrailing());
        }
        List<Path> inputs = union(List.of(job.source()), compiler.headersRead(job));
        // A name that did not survive the compiler's quoting costs only the shortcut.
        if (inputs.stream().allMatch(Files::isRegularFile)) {
            List<String> lines = new ArrayList<>(List.of(digest(recipe, inputs, job)));
            inputs.forEach(input -> lines.add(input.toString()));
            Files.write(stamp, lines);
        }
        return Optional.empty();
    }

    static Path stampOf(Path object) {
        return Path.of(object + ".stamp");
    }

    private boolean isCurrent(Path stamp, String recipe, CompileJob job) throws IOException {
        List<String> lines = Files.exists(stamp) ? Files.readAllLines(stamp) : List.of();
        List<Path> inputs = lines.stream().skip(1).map(Path::of).toList();
        return !inputs.isEmpty()
                && inputs.stream().allMatch(Files::isRegularFile)
                && lines.getFirst().equals(digest(recipe, inputs, job));
    }

    /** A header's namesakes in other folders count too, since a new one may hide it. */
    private String digest(String recipe, List<Path> inputs, CompileJob job) throws IOException {
        List<Path> folders =
                union(job.includePath(), toolchain.compiler().facts().includePath());
        List<Path> namesakes = inputs.stream()
                .map(Path::normalize)
                .flatMap(input -> folders.stream().filter(input::startsWith).map(folder -> folder.relativize(input)))
                .flatMap(name -> job.includePath().stream().map(folder -> folder.resolve(name)))
                .filter(Files::exists)
                .toList();
        return Digests.of(recipe + namesakes, inputs);
    }
}
