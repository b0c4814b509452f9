package dev.gatun.pipeline;

import dev.gatun.build.Folders;
import dev.gatun.cpp.Unbound;
import dev.gatun.emit.JavaEmitter;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import dev.gatun.request.JavaTarget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The Java half of a binding.
 *
 * @param files the text of the sources and of the resources that belong beside their classes, by their paths
 * @param faults the methods that Gatun failed to print, and that throw
 */
public record JavaSources(Map<String, String> files, List<Unbound> faults) {
    public static JavaSources of(Api api, Map<String, String> comments, JavaTarget options) {
        List<Unbound> faults = new ArrayList<>();
        return new JavaSources(JavaEmitter.emit(PlatformMerger.merge(api), comments, options, faults), faults);
    }

    /** Returns whether the sources need JSpecify's jar to compile. */
    boolean showNullness() {
        return files.values().stream().anyMatch(text -> text.contains("org.jspecify.annotations."));
    }

    public void writeTo(Path sourceRoot) {
        try {
            for (Map.Entry<String, String> file : files.entrySet()) {
                Files.writeString(Folders.withParent(sourceRoot.resolve(file.getKey())), file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
