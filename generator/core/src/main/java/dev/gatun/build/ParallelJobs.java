package dev.gatun.build;

import dev.gatun.request.Countdown;
import dev.gatun.request.Progress;
import dev.gatun.toolchain.CompileJob;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Compiles translation units side by side. */
final class ParallelJobs {
    /** Brings one job's result up to date. */
    interface Work {
        /** Returns the diagnostics, if it fails. */
        Optional<String> compile(CompileJob job) throws IOException;
    }

    private ParallelJobs() {}

    /** Returns the diagnostics of each job that failed, in the order given. */
    static Map<CompileJob, String> run(List<CompileJob> jobs, Work work, Progress progress) {
        Map<CompileJob, Future<Optional<String>>> started = new LinkedHashMap<>();
        Countdown files = new Countdown(progress, "compiled", jobs.size(), "files");
        try (ExecutorService pool =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
            jobs.forEach(job -> started.put(job, pool.submit(() -> {
                Optional<String> failure = work.compile(job);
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

    /** Takes a task that has ended. */
    static <T> T resultOf(Future<T> finished) {
        if (finished.state() != Future.State.FAILED) {
            return finished.resultNow();
        }
        throw switch (finished.exceptionNow()) {
            case RuntimeException e -> e;
            case IOException e -> new UncheckedIOException(e);
            case Throwable e -> new IllegalStateException(e);
        };
    }
}
