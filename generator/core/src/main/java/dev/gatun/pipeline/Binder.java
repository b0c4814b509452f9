package dev.gatun.pipeline;

import dev.gatun.build.OutputFolder;
import dev.gatun.cuda.CudaMode;
import dev.gatun.request.Reporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The pipeline as {@code gatun bind} runs it: one library, into a folder of jars. */
public final class Binder {
    private Binder() {}

    /**
     * What a preset adds to the Java side.
     *
     * @param jars of the inherited presets, to compile against and to copy beside the output
     * @param sources to compile into the jar, by their place under the source root
     * @param helpers likewise, but the generated classes need them
     */
    public record Extras(List<Path> jars, Map<Path, Path> sources, Map<Path, Path> helpers) {
        public static final Extras NONE = new Extras(List.of(), Map.of(), Map.of());
    }

    /** Runs every stage, and changes {@code out} only if they all succeed. The classes are for Java {@code release}. */
    public static void bind(BindJob job, Extras extras, int release, Path out, Reporter reporter) {
        try (OutputFolder folder = OutputFolder.open(out, job.request().name())) {
            new Pipeline(
                            new EarlierApi(out, folder.staging()),
                            new JarOutput(out, folder, extras, release, reporter),
                            CudaMode.AUTO,
                            reporter)
                    .run(List.of(job));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
