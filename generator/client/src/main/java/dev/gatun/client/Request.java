package dev.gatun.client;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the generator is to do. The components are the fields of its request file, and the plugins' parameters. */
public record Request(
        String goal,
        List<File> presets,
        List<File> classPath,
        List<File> includePaths,
        List<File> linkPaths,
        String platform,
        String extension,
        List<String> platforms,
        String cuda,
        String release,
        boolean update,

        boolean acceptBreaking,
        boolean skipParser,
        boolean skipCompiler,
        File apiDirectory,
        File buildDirectory,
        File sourceDirectory,
        File nativeDirectory,
        List<File> classDirectories,
        @Nullable File nativeJars) {

    Path write() throws IOException {
        JsonSerializer<File> asPath = (file, type, context) -> new JsonPrimitive(file.getPath());
        String json = new GsonBuilder()
                .registerTypeAdapter(File.class, asPath)
                .create()
                .toJson(this);
        Path folder = Files.createDirectories(buildDirectory.toPath().resolve("gatun"));
        return Files.writeString(folder.resolve("request.json"), json + "\n");
    }
}
