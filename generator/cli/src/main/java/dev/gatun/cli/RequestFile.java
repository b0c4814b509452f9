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
        Project.Goal usual = flag("skipCompiler") ? Project.Goal.JAVA_ONLY : Project.Goal.BINDINGS;
        Project.Goal goal = switch (text("goal").orElse("bind")) {
            case "bind" -> usual;
            case "update" -> Project.Goal.UPDATE_ALL;
            case "package" -> Project.Goal.PACKAGE;
            default -> throw wrong("goal", "bind, update or package");
        };
        Project project = new Project(
                paths("presets"),
                paths("classPath"),
                paths("includePaths"),
                paths("linkPaths"),
                Cuda.requireSupported(
                        Platform.parse(platform + text("extension").orElse(""))),
                platforms(),
                CudaMode.parse(text("cuda").orElse("auto")),
                headers(flag("update") || goal == Project.Goal.UPDATE_ALL, flag("acceptBreaking"), flag("skipParser")),
                goal,
                release(),
                folder("apiDirectory"),
                folder("buildDirectory"),
                folder("sourceDirectory"),
                folder("nativeDirectory"),
                paths("classDirectories"),
                text("nativeJars").map(Path::of));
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

    private List<Platform> platforms() {
        List<Platform> platforms = texts("platforms", "a list of classifiers").stream()
                .map(name -> Cuda.requireSupported(Platform.parse(name.strip())))
                .toList();
        if (platforms.stream()
                        .map(each -> each.equals(Cuda.PLATFORM) ? each : each.base())
                        .distinct()
                        .count()
                < platforms.size()) {
            throw new InputException("the platforms " + platforms
                    + " have two builds for one system, which would share a folder: make them in separate builds");
        }
        return platforms;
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
        return texts(name, "a list of paths").stream().map(Path::of).toList();
    }

    private List<String> texts(String name, String expected) {
        JsonElement value = fields.remove(name);
        if (value == null) {
            return List.of();
        }
        if (!value.isJsonArray()) {
            throw wrong(name, expected);
        }
        return value.getAsJsonArray().asList().stream()
                .map(each -> string(name, each, expected))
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
