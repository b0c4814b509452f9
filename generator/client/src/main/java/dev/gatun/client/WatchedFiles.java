package dev.gatun.client;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;

/**
 * The files and folders that the last build depended on, as the generator listed them. A build tool cannot know these: they
 * include the folders that a preset names, and the system's headers.
 */
public final class WatchedFiles {
    private WatchedFiles() {}

    /** Returns false if there is any doubt. The generator then makes its own, closer check. */
    public static boolean areUnchanged(File buildDirectory) {
        try {
            String list = Files.readString(buildDirectory.toPath().resolve("gatun/watched.json"));
            return JsonParser.parseString(list) instanceof JsonObject states
                    && states.entrySet().stream()
                            .allMatch(entry -> stateOf(new File(entry.getKey()))
                                    .equals(entry.getValue().getAsString()));
        } catch (IOException | JsonParseException noFinishedBuild) {
            return false;
        }
    }

    private static String stateOf(File file) {
        // Unix's time of change shows a file that was replaced by one with the same size and time.
        String time = FileSystems.getDefault().supportedFileAttributeViews().contains("unix")
                ? "unix:ctime"
                : "lastModifiedTime";
        String changed;
        try {
            changed = ((FileTime) Files.getAttribute(file.toPath(), time))
                    .toInstant()
                    .toString();
        } catch (IOException absent) {
            changed = "absent";
        }
        return file.length() + " " + file.lastModified() + " " + changed;
    }
}
