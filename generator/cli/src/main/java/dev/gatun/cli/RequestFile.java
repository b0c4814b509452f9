package dev.gatun.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.gatun.cuda.Cuda;
import dev.gatun.cuda.CudaMode;
import dev.gatun.pipeline.CommittedApi;
import dev.gatun.project.Project;
import dev.gatun.request.InputException;
import dev.gatun.request.JavaTarget;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a build tool asks for, as one JSON object. Its fields are named after the Maven plugin's parameters, which
 * document them. Only the presets and the four folders are required.
 */
final class RequestFile {
    private final Path file;

    /** Each is removed when it is read, so what is left at the end is unknown. */
    private final JsonObject fields;

    private RequestFile(Path file, JsonObject fields) {
        this.file = file;
        this.fields = fields;
    }

    static RequestFile read(Path file) throws IOException {
        try {
            if (JsonParser.parseString(Files.readString(file)) instanceof JsonObject fields) {
                return new RequestFile(file, fields);
            }
        } catch (JsonParseException e) {
            throw new InputException(file + " is not JSON: " + e.getMessage(), e);
        }
        throw new InputException(file + " must hold one JSON object");
    }

    Project toProject() {
        String platform = text("platform")
                .filter(name -> !name.isEmpty())
                .orElseGet(() -> Platform.host().classifier());
        boolean all = flag("updateAll");
        Project.Goal usual = flag("skipCompiler") ? Project.Goal.JAVA_ONLY : Project.Goal.BINDINGS;
        Project project = new Project(
                paths("presets"),
                paths("classPath"),
                paths("includePaths"),
                paths("linkPaths"),
                Cuda.requireSupported(
                        Platform.parse(platform + text("extension").orElse(""))),
                CudaMode.parse(text("cuda").orElse("auto")),
                headers(flag("update") || all, flag("acceptBreaking"), flag("skipParser")),
                all ? Project.Goal.UPDATE_ALL : usual,
                release(),
                folder("apiDirectory"),
                folder("buildDirectory"),
                folder("sourceDirectory"),
                folder("nativeDirectory"));
        if (!fields.isEmpty()) {
            throw new InputException(file + " has unknown fields: " + String.join(", ", fields.keySet()));
        }
        if (project.presets().isEmpty()) {
            throw wrong("presets", "a list of at least one file");
        }
        return project;
    }

    private static CommittedApi.Mode headers(boolean update, boolean acceptBreaking, boolean skipParser) {
        if (update && skipParser) {
            throw new InputException("gatun.update reads the headers, and javacpp.parser.skip forbids it: drop one");
        }
        if (update) {
            return acceptBreaking ? CommittedApi.Mode.UPDATE_BREAKING : CommittedApi.Mode.UPDATE;
        }
        return skipParser ? CommittedApi.Mode.IGNORE : CommittedApi.Mode.CHECK;
    }

    private int release() {
        String release = text("release").orElse("");
        if (!release.matches("\\d{0,4}")) {
            throw wrong("release", "a version of Java such as 17");
        }
        return release.isEmpty() ? JavaTarget.WITH_SEGMENTS : JavaTarget.requireSupported(Integer.parseInt(release));
    }

    private Optional<String> text(String name) {
        return Optional.ofNullable(fields.remove(name)).map(value -> string(name, value, "a string"));
    }

    private Path folder(String name) {
        return text(name).filter(path -> !path.isEmpty()).map(Path::of).orElseThrow(() -> wrong(name, "a folder"));
    }

    private boolean flag(String name) {
        JsonElement value = fields.remove(name);
        if (value != null
                && !(value.isJsonPrimitive() && value.getAsJsonPrimitive().isBoolean())) {
            throw wrong(name, "true or false");
        }
        return value != null && value.getAsBoolean();
    }

    private List<Path> paths(String name) {
        JsonElement value = fields.remove(name);
        if (value == null) {
            return List.of();
        }
        if (!value.isJsonArray()) {
            throw wrong(name, "a list of paths");
        }
        return value.getAsJsonArray().asList().stream()
                .map(path -> Path.of(string(name, path, "a list of paths")))
                .toList();
    }

    private String string(String name, JsonElement value, String expected) {
        if (!(value.isJsonPrimitive() && value.getAsJsonPrimitive().isString())) {
            throw wrong(name, expected);
        }
        return value.getAsString();
    }

    private InputException wrong(String name, String expected) {
        return new InputException("in " + file + ", '" + name + "' must be " + expected);
    }
}
