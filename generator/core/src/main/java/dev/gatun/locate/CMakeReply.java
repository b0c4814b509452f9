package dev.gatun.locate;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.gatun.request.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the probe's flags from the reply of CMake's file API. */
final class CMakeReply {
    private CMakeReply() {}

    static List<String> flagsOfProbe(Path build) throws IOException {
        Path reply = build.resolve(".cmake/api/v1/reply");
        JsonObject probe;
        try (Stream<Path> files = Files.list(reply)) {
            Path file = files.filter(each -> each.getFileName().toString().startsWith("target-gatun_probe-Release-"))
                    .findFirst()
                    .orElseThrow(() -> new InputException(
                            "the CMake project has no configuration Release, or never calls project()"));
            probe = JsonParser.parseString(Files.readString(file)).getAsJsonObject();
        }
        List<String> flags = new ArrayList<>();
        JsonObject group = probe.getAsJsonArray("compileGroups").get(0).getAsJsonObject();
        texts(group, "includes", "path").forEach(path -> flags.add("-I" + path));
        texts(group, "defines", "define").forEach(define -> flags.add("-D" + define));
        Stream.concat(
                        texts(group, "compileCommandFragments", "fragment"),
                        texts(probe.getAsJsonObject("link"), "commandFragments", "fragment"))
                .forEach(fragment -> flags.addAll(ShellWords.of(fragment)));
        // Every program for Windows gets the first, and Gatun links the second itself.
        flags.removeIf(
                flag -> flag.matches(
                        "(?:-l)?(?:kernel32|user32|gdi32|winspool|shell32|ole32|oleaut32|uuid|comdlg32|advapi32)(?:\\.lib)?|.*/\\w{32}\\.tbd"));
        return flags;
    }

    private static Stream<String> texts(JsonObject parent, String list, String field) {
        return parent.has(list)
                ? parent.getAsJsonArray(list).asList().stream()
                        .map(each -> each.getAsJsonObject().get(field).getAsString())
                : Stream.empty();
    }
}
