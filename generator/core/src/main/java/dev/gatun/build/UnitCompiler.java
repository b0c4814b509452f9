package dev.gatun.build;

import static dev.gatun.request.Lists.union;

import dev.gatun.cache.CachedFile;
import dev.gatun.cache.Fingerprint;
import dev.gatun.cache.Namesakes;
import dev.gatun.cache.Stamp;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Compiles translation units in parallel. A unit that is written again with the same text is not compiled again.
 *
 * @param common the units that read nothing of the bound library. Their objects serve every shim with the same compiler
 *     and settings, so the user's cache keeps them: compiling one would be a third of a small build
 */
record UnitCompiler(Toolchain toolchain, Sdk sdk, List<CompileJob> common, Progress progress) {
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
        Stamp stamp = Stamp.of(job.object());
        if (Files.exists(job.object()) && stamp.matches(fingerprint(job, command, stamp.filesRead()))) {
            return Optional.empty();
        }
        stamp.delete();
        Files.createDirectories(job.object().getParent());
        CachedFile cached = common.contains(job) ? cachedObjectOf(job) : null;
        if (cached != null && cached.copyTo(job.object())) {
            return Optional.empty();
        }
        Command.Result result = command.run();
        if (!result.succeeded()) {
            return Optional.of(result.output().stripTrailing());
        }
        if (cached != null) {
            cached.offer(job.object());
        }
        List<Path> read = union(List.of(job.source()), compiler.headersRead(job));
        // A name that did not survive the compiler's quoting costs only the shortcut.
        if (read.stream().allMatch(Files::isRegularFile)) {
            stamp.write(fingerprint(job, command, read), read);
        }
        return Optional.empty();
    }

    private String fingerprint(CompileJob job, Command command, List<Path> read) throws IOException {
        NativeCompiler compiler = toolchain.compiler();
        Fingerprint fingerprint = new Fingerprint()
                .add(compiler.facts().version())
                .add(command.toString())
                .addContents(read);
        if (job.shards() != null && !job.isHeader() && compiler.precompiles()) {
            // A compiler does not list the files that it got from a precompiled header.
            fingerprint.add(Stamp.of(job.shards().precompiled())
                    .fingerprint()
                    .orElseGet(() -> UUID.randomUUID().toString()));
        }
        Namesakes.of(read, union(job.includePath(), compiler.facts().includePath())).stream()
                .filter(Files::exists)
                .forEach(namesake -> fingerprint.add(namesake.toString()));
        return fingerprint.finish();
    }

    /** The name must be known before the unit is compiled, so it covers every header that the unit could read. */
    private CachedFile cachedObjectOf(CompileJob job) throws IOException {
        Fingerprint fingerprint = new Fingerprint()
                .add(toolchain.compiler().facts().toString())
                .add(toolchain.compiler().compileCommand(job.anywhere()).toString())
                .addContents(List.of(job.source()));
        for (Path folder : job.includePath()) {
            fingerprint.addContents(
                    Folders.fileNames(folder).stream().map(folder::resolve).toList());
        }
        return CachedFile.of(toolchain.cache(), fingerprint, "obj");
    }
}
