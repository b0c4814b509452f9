package dev.gatun.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gatun.cache.Fingerprint;
import dev.gatun.cache.Inputs;
import dev.gatun.cache.Stamp;
import dev.gatun.rebind.KeptText;
import dev.gatun.rebind.LocalChanges;
import dev.gatun.request.Lists;
import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.Stages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the shards of one build with clang, so that a change to the headers costs only the shards that it reaches.
 *
 * <p>A shard goes to bitcode first, which takes a fifth of the time, and on to an object only if that bitcode is new.
 * Even the first stage is spared if the change is {@linkplain LocalChanges local}, and the bitcode has none of it.
 */
final class StagedCompiler implements ParallelJobs.Work {

    private final Stages stages;

    /** Names the headers as they are now, once they are precompiled. */
    private String headers = "";

    private @Nullable Step step;
    private Set<Path> precompiled = Set.of();

    /** What has changed since the headers had the name {@code from}. */
    private record Step(String from, LocalChanges changes) {}

    private record Compared(String text, Optional<LocalChanges> changes) {}

    StagedCompiler(Stages stages) {
        this.stages = stages;
    }

    /** Returns whether the header has just been compiled again, and all its changes were local. */
    boolean sawLocalChanges() {
        return step != null;
    }

    /** The header comes first and alone. */
    @Override
    public Optional<String> compile(CompileJob job) throws IOException {
        if (!job.isHeader()) {
            return compileShard(job);
        }
        return headers.isEmpty() ? compileHeader(job) : Optional.empty();
    }

    private Optional<String> compileHeader(CompileJob job) throws IOException {
        Stamp stamp = Stamp.of(job.object());
        Path keptFile = Path.of(job.source() + ".text");
        Command precompile = stages.compiler().compileCommand(job);
        String settings = settings(precompile, "");
        if (Files.exists(job.object()) && stamp.isCurrent(settings)) {
            use(stamp);
            return Optional.empty();
        }
        stamp.delete();
        Instant start = Inputs.start();
        Optional<KeptText> kept = KeptText.read(keptFile);
        Future<Optional<Compared>> compared;
        Command.Result result;
        try (ExecutorService beside = Executors.newSingleThreadExecutor()) {
            compared = beside.submit(() -> hasLineNumbers(precompile) ? Optional.empty() : compare(job, kept));
            result = precompile.run();
        }
        if (!result.succeeded()) {
            return Optional.of(result.output().stripTrailing());
        }
        boolean known = stamp.write(settings, stages.compiler().inputsOf(job, precompile), start, job.workFolder());
        use(stamp);

        // A body can instantiate something that every unit then has, such as an entry in a registry.
        CompileJob bare =
                NativeBuild.jobBeside(job, Objects.requireNonNull(job.shards()).bare());
        Optional<String> failure = compileShard(bare);
        Compared now = ParallelJobs.resultOf(compared).orElse(null);
        if (failure.isEmpty() && known && now != null) {
            String common =
                    new Fingerprint().addContents(List.of(bare.object())).finish();
            step = kept.map(KeptText::label)
                    .filter(label -> label.startsWith(common))
                    .flatMap(label -> now.changes().map(local -> new Step(label.substring(common.length()), local)))
                    .orElse(null);
            new KeptText(common + headers, now.text()).write(keptFile);
        }
        return failure;
    }

    private Optional<Compared> compare(CompileJob header, Optional<KeptText> kept) throws IOException {
        Path scratch = Path.of(header.source() + ".scratch");
        if (!stages.preprocess(header.between(header.source(), scratch)).run().succeeded()) {
            return Optional.empty();
        }
        String text = KeptText.take(scratch);
        return Optional.of(new Compared(
                text,
                kept.isEmpty()
                        ? Optional.empty()
                        : kept.get()
                                .changesTo(
                                        text, scratch, stages.compiler().facts().triple(), header.languageStandard())));
    }

    private void use(Stamp stamp) throws IOException {
        headers = stamp.fingerprint().orElseGet(() -> UUID.randomUUID().toString());
        precompiled = Set.copyOf(stamp.inputs().read());
    }

    private static boolean hasLineNumbers(Command command) {
        return command.words().stream().anyMatch(word -> word.matches("-g(?!0$).*|-fsanitize=.*|-f?-?coverage.*"));
    }

    private Optional<String> compileShard(CompileJob job) throws IOException {
        Path bitcode = Folders.withParent(Path.of(job.object() + ".bc"));
        Optional<String> failure = compileToBitcode(job.between(job.source(), bitcode));
        if (failure.isPresent()) {
            return failure;
        }
        CompileJob last = job.between(bitcode, job.object());
        last = Objects.requireNonNull(job.shards()).tables().contains(job.source()) ? last.alone() : last;
        Command command = stages.toObject(last);
        String settings = settings(
                command, new Fingerprint().addContents(List.of(bitcode)).finish());
        Stamp stamp = Stamp.of(job.object());
        if (Files.notExists(job.object()) || !stamp.isCurrent(settings)) {
            stamp.delete();
            Command.Result result = stages.writeObject(last);
            if (!result.succeeded()) {
                return Optional.of(result.output().stripTrailing());
            }
            stamp.write(settings);
        }
        return Optional.empty();
    }

    private Optional<String> compileToBitcode(CompileJob job) throws IOException {
        Command command = stages.toBitcode(job);
        String settings = settings(command, headers);
        Stamp stamp = Stamp.of(job.object());
        if (Files.exists(job.object())) {
            if (stamp.isCurrent(settings)) {
                return Optional.empty();
            }
            if (step != null && stamp.isCurrent(settings(command, step.from())) && isBeyond(step.changes(), job)) {
                stamp.carryOver(settings);
                return Optional.empty();
            }
        }
        stamp.delete();
        Instant start = Inputs.start();
        Command.Result result = command.run();
        if (!result.succeeded()) {
            return Optional.of(result.output().stripTrailing());
        }
        List<Path> read = Lists.union(List.of(job.source()), stages.compiler().headersRead(job)).stream()
                .filter(file -> !precompiled.contains(file) && !file.toString().endsWith(".gch"))
                .toList();
        stamp.write(
                settings,
                Inputs.of(read, command.words(), stages.compiler().facts().includePath()),
                start,
                job.workFolder());
        return Optional.empty();
    }

    private static boolean isBeyond(LocalChanges changes, CompileJob job) throws IOException {
        for (Path file : Stamp.of(job.object()).inputs().read()) {
            if (changes.areNamedIn(Files.readString(file, ISO_8859_1))) {
                return false;
            }
        }
        return Binaries.symbols(job.object())
                .filter(symbols -> !changes.reachAnyOf(symbols))
                .isPresent();
    }

    private String settings(Command command, String input) {
        return new Fingerprint()
                .add(stages.compiler().facts().toString())
                .add(command.toString())
                .add(input)
                .finish();
    }
}
