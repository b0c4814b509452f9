package dev.gatun.pipeline;

import dev.gatun.build.Folders;
import dev.gatun.emit.JavaEmitter;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import dev.gatun.request.JavaTarget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Puts the Java half of a binding on disk. */
public final class JavaSources {
    private JavaSources() {}

    /** Writes the Java sources, and the resources that belong beside their classes. */
    public static void write(Api api, Map<String, String> comments, JavaTarget options, Path sourceRoot) {
        try {
            for (Map.Entry<String, String> file : JavaEmitter.emit(PlatformMerger.merge(api), comments, options)
                    .entrySet()) {
                Files.writeString(Folders.withParent(sourceRoot.resolve(file.getKey())), file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
