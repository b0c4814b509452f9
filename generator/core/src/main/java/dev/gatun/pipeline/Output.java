package dev.gatun.pipeline;

import dev.gatun.build.NativePlan;
import dev.gatun.request.BindRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Where a run's results go: into jars, or into folders that a build tool packs. Only {@link #publish} changes them. */
public interface Output extends WorkFolders {
    /** Returns whether native libraries are wanted, and not only Java sources. */
    boolean wantsNatives();

    /** Returns the oldest Java that is to run the classes. */
    int release();

    /** Returns whether an earlier run has published just what these plans would give. It is asked once, and first. */
    boolean isUpToDate(List<NativePlan> plans) throws IOException;

    /** Starts whatever work on the Java side can go on while the native side is built. */
    CompletableFuture<?> startJava(BindRequest request, JavaSources java, Path work) throws IOException;

    /** Replaces the earlier output. It comes last, so that a run that fails leaves that whole. */
    void publish(List<BoundLibrary> libraries) throws IOException;

    /** Returns where {@link #publish} puts the list of a library's unbound declarations. */
    Path unboundReport(BindRequest request);
}
