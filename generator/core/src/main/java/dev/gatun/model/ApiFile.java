package dev.gatun.model;

import dev.gatun.request.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * {@code NAME.api}. After the version come the library, its platforms, a line for each declaration, and {@code end}. A
 * declaration's line is its Java signature, its platforms ({@code all} if it has them all) and its record, between
 * bars.
 */
public final class ApiFile {
    private static final String VERSION = "gatun-api 1";
    private static final String PLATFORM = "platform ";
    private static final String END = "end";
    private static final String BAR = " | ";

    private ApiFile() {}

    /** The second line. */
    public record Library(String name, String javaPackage, String globalClass) {}

    public static String write(Api api) {
        StringBuilder text = new StringBuilder(VERSION).append('\n');
        text.append(Terms.write(new Library(api.name(), api.javaPackage(), api.globalClass())))
                .append('\n');
        api.readings()
                .forEach(reading ->
                        text.append(PLATFORM).append(Terms.write(reading)).append('\n'));
        for (Api.Entry entry : api.entries()) {
            String platforms =
                    entry.platforms().size() == api.readings().size() ? "all" : String.join(" ", entry.platforms());
            text.append(String.join(BAR, entry.declaration().label(), platforms, Terms.write(entry.declaration())))
                    .append('\n');
        }
        return text.append(END).append('\n').toString();
    }

    public static Api read(Path file) throws IOException {
        return parse(new String(Files.readAllBytes(file), StandardCharsets.UTF_8), file.toString());
    }

    /** Reads the text of a file, which messages call {@code source}. */
    public static Api parse(String text, String source) {
        List<String> lines = text.replaceFirst("^\uFEFF", "")
                .stripTrailing()
                .lines()
                .map(String::stripTrailing)
                .toList();
        int at = 0;
        try {
            requireVersion(lines.isEmpty() ? "" : lines.getFirst());
            for (String line : lines) {
                if (line.matches("([<=>|])\\1{6}( .*)?")) {
                    throw new IllegalArgumentException("a merge left its markers here");
                }
                at++;
            }
            at = lines.size() - 1;
            if (lines.size() < 3 || !lines.getLast().equals(END)) {
                throw new IllegalArgumentException("the file is cut short");
            }
            at = 1;
            Library library = TermReader.read(lines.get(at), Library.class);
            List<Api.Reading> readings = new ArrayList<>();
            while (lines.get(++at).startsWith(PLATFORM + "Reading(")) {
                readings.add(TermReader.read(lines.get(at).substring(PLATFORM.length()), Api.Reading.class));
            }
            List<String> platforms =
                    readings.stream().map(Api.Reading::platform).toList();
            List<Api.Entry> entries = new ArrayList<>();
            for (; at < lines.size() - 1; at++) {
                entries.add(entry(lines.get(at), platforms));
            }
            return new Api(library.name(), library.javaPackage(), library.globalClass(), readings, entries);
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    source + ":" + (at + 1) + ": " + e.getMessage()
                            + ". Restore the file from version control, or delete it and bind again.",
                    e);
        }
    }

    private static void requireVersion(String line) {
        if (!line.equals(VERSION)) {
            throw new IllegalArgumentException(
                    line.matches("gatun-api \\d+")
                            ? "a newer Gatun wrote this file (" + line
                                    + "), so it takes that release or a later one to read it"
                            : "this is not an API file, which begins with \"" + VERSION + "\"");
        }
    }

    private static Api.Entry entry(String line, List<String> all) {
        String[] parts = line.split(" \\| ", 3);
        if (parts.length < 3) {
            throw new IllegalArgumentException("expected a signature, platforms and a declaration, between bars");
        }
        List<String> platforms = parts[1].equals("all") ? all : List.of(parts[1].split(" ", -1));
        if (platforms.isEmpty() || !all.containsAll(platforms)) {
            throw new IllegalArgumentException("the file has no reading for " + parts[1]);
        }
        Declaration declaration = TermReader.read(parts[2], Declaration.class);
        if (!declaration.label().equals(parts[0])) {
            throw new IllegalArgumentException("the signature does not match its declaration, " + declaration.label());
        }
        return new Api.Entry(declaration, new TreeSet<>(platforms));
    }
}
