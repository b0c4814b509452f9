package dev.gatun.shim;

import dev.gatun.build.NativeBuild;
import dev.gatun.build.NativePlan;
import dev.gatun.emit.Shim;
import dev.gatun.model.Api;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.thunk.SupportHeaders;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Shards;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Compiles the last build's shim against the headers as they are now, while those are being read. Most of a rebind's
 * shim is the same text, and reading leaves a processor idle.
 */
public final class HeadStart implements AutoCloseable {
    private CompletableFuture<?> work = CompletableFuture.completedFuture(null);

    /** Starts on what a build of the {@code earlier} API left in its work folder, if anything. */
    public void begin(NativePlan plan, Api earlier, Path folder) {
        BindRequest request = plan.request();
        Path shim = ShimBuilder.folderIn(folder.toAbsolutePath(), request);
        // The other dialects are compiled from more than the headers.
        if (Files.exists(shim.resolve(Shim.SHARED_HEADER))
                && earlier.platforms().contains(request.classifier())
                && !Set.of(Dialect.C_TRANSLATED, Dialect.CPP_MENDED)
                        .contains(earlier.readingOf(request.classifier()).dialect())) {
            work = CompletableFuture.runAsync(() -> catchUp(plan, shim), task -> new Thread(task).start());
        }
    }

    private static void catchUp(NativePlan plan, Path shim) {
        Toolchain toolchain = Toolchain.find(Platform.parse(plan.request().classifier()))
                .with(plan.request().compilation().flags());
        try {
            Shards shards = KeptShards.in(shim);
            if (!shards.units().isEmpty()) {
                new NativeBuild(plan.request(), toolchain, toolchain.forThunks(), plan.sdk(), shim, _ -> {})
                        .catchUp(shards, SupportHeaders.writeTo(shim));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for the work. The build does again whatever failed. */
    @Override
    public void close() {
        work.exceptionally(_ -> null).join();
    }
}
