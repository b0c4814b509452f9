package dev.gatun.build;

import dev.gatun.cache.CachedObject;
import dev.gatun.cache.Fingerprint;
import dev.gatun.cache.Inputs;
import dev.gatun.cache.Stamp;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.NativeCompiler;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * Compiles a translation unit. One that is written again with the same text is not compiled again.
 *
 * @param common the units that read nothing of the bound library. Their objects serve every shim with the same compiler
 *     and settings, so the user's cache keeps them: compiling one would be a third of a small build
 */
record UnitCompiler(Toolchain toolchain, Sdk sdk, List<CompileJob> common) implements ParallelJobs.Work {
    @Override
    public Optional<String> compile(CompileJob job) throws IOException {
        NativeCompiler compiler = toolchain.compiler();
        Command command = sdk.compileCommand(job, toolchain).orElseGet(() -> compiler.compileCommand(job));
        CachedObject cached = common.contains(job) ? cachedObjectOf(job) : null;
        String settings = settings(job, command) + (cached == null ? "" : cached.settings());
        Stamp stamp = Stamp.of(job.object());
        if (Files.exists(job.object()) && stamp.isCurrent(settings)) {
            return Optional.empty();
        }
        stamp.delete();
        Files.createDirectories(job.object().getParent());
        Instant start = Inputs.start();
        Inputs inputs = cached == null ? null : cached.copyTo(job.object()).orElse(null);
        if (inputs == null) {
            Command.Result result = command.run();
            if (!result.succeeded()) {
                return Optional.of(result.output().stripTrailing());
            }
            inputs = compiler.inputsOf(job, command);
            if (cached != null) {
                // Its own files are in another folder for each project, and its settings cover them.
                inputs = inputs.without(path -> path.equals(job.source())
                        || path.startsWith(job.workFolder())
                        || job.includePath().stream().anyMatch(path::startsWith));
                cached.offer(job.object(), inputs, start, job.workFolder());
            }
        }
        stamp.write(settings, inputs, start, job.workFolder());
        return Optional.empty();
    }

    private String settings(CompileJob job, Command command) throws IOException {
        NativeCompiler compiler = toolchain.compiler();
        Fingerprint fingerprint =
                new Fingerprint().add(compiler.facts().toString()).add(command.toString());
        if (job.shards() != null && !job.isHeader() && compiler.precompiles()) {
            // A compiler does not list the files that it got from a precompiled header.
            fingerprint.add(Stamp.of(job.shards().precompiled())
                    .fingerprint()
                    .orElseGet(() -> UUID.randomUUID().toString()));
        }
        return fingerprint.finish();
    }

    private CachedObject cachedObjectOf(CompileJob job) throws IOException {
        Fingerprint fingerprint = new Fingerprint()
                .add(toolchain.compiler().facts().toString())
                .add(toolchain.compiler().compileCommand(job.anywhere()).toString())
                .addContents(List.of(job.source()));
        for (Path folder : job.includePath()) {
            for (String name : Folders.fileNames(folder)) {
                fingerprint.add(name).addContents(List.of(folder.resolve(name)));
            }
        }
        return new CachedObject(toolchain.cache(), fingerprint.finish());
    }
}
