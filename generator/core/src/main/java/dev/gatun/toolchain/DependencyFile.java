package dev.gatun.toolchain;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the files in which compilers list the headers of a unit. */
final class DependencyFile {
    private static final Pattern PREREQUISITE = Pattern.compile("(?:\\\\ |\\S)++");

    private DependencyFile() {}

    /** Reads what {@code -MD} writes. */
    static List<Path> ofMake(Path file) {
        return PREREQUISITE
                .matcher(text(file))
                .results()
                .skip(1)
                .map(word -> word.group().replaceAll("\\\\([ #])|\\$(\\$)", "$1$2"))
                .filter(word -> !word.equals("\\"))
                .map(Path::of)
                .toList();
    }

    /** Reads what {@code /sourceDependencies} writes. */
    static List<Path> ofJson(Path file) {
        return JsonParser.parseString(text(file))
                .getAsJsonObject()
                .getAsJsonObject("Data")
                .getAsJsonArray("Includes")
                .asList()
                .stream()
                .map(JsonElement::getAsString)
                .map(Path::of)
                .toList();
    }

    private static String text(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
