package dev.gatun.model;

import dev.gatun.request.InputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Reads the text of an {@link ApiFile}, or refuses it with the line at fault and the remedy. */
final class ApiParser {
    private static final Pattern MERGE_MARKER = Pattern.compile("([<=>|])\\1{6,}( .*)?");
    private static final Pattern BAR = Pattern.compile(ApiFile.BAR, Pattern.LITERAL);
    private static final String RESTORE =
            "Restore the file from version control. Or delete it and bind again, which forgets the names that it pins";

    private final List<String> lines;
    private final String source;
    private final List<Api.Reading> readings = new ArrayList<>();
    private final SortedSet<String> platforms = new TreeSet<>();
    private final List<Api.Entry> entries = new ArrayList<>();
    private final List<Api.Omitted> unbound = new ArrayList<>();
    private final Set<List<String>> declared = new HashSet<>();
    private int at;

    ApiParser(String text, String source) {
        this.source = source;
        lines = text.substring(text.startsWith("\uFEFF") ? 1 : 0)
                .stripTrailing()
                .lines()
                .map(String::stripTrailing)
                .toList();
    }

    Api parse() {
        requireWhole();
        try {
            at = 1;
            ApiFile.Library library = TermReader.read(lines.get(at), ApiFile.Library.class);
            for (at++; at < lines.size() - 1; at++) {
                add(lines.get(at));
            }
            if (readings.isEmpty()) {
                throw new IllegalArgumentException("the file names no platform");
            }
            return new Api(library.name(), library.javaPackage(), library.globalClass(), readings, entries, unbound);
        } catch (IllegalArgumentException e) {
            throw refusal(String.valueOf(e.getMessage()), RESTORE);
        }
    }

    private void requireWhole() {
        String first = lines.isEmpty() ? "" : lines.getFirst();
        if (!first.equals(ApiFile.VERSION) && first.matches("gatun-api [1-9]\\d*")) {
            throw refusal(
                    "a newer Gatun wrote this file (" + first + ", and this one reads " + ApiFile.VERSION + ")",
                    "Upgrade Gatun");
        }
        for (at = 0; at < lines.size(); at++) {
            if (MERGE_MARKER.matcher(lines.get(at)).matches()) {
                throw refusal(
                        "a merge left its conflict markers here",
                        "Take either side whole (git checkout --ours or --theirs), then bind again, in Maven with"
                                + " -Dgatun.update");
            }
        }
        at = 0;
        if (!first.equals(ApiFile.VERSION) && !(lines.size() <= 1 && ApiFile.VERSION.startsWith(first))) {
            throw refusal("this is not an API file, which begins with \"" + ApiFile.VERSION + "\"", RESTORE);
        }
        at = Math.max(0, lines.size() - 1);
        if (lines.size() < 3 || !lines.getLast().equals(ApiFile.END)) {
            throw refusal("the file is cut short, since its last line is not \"" + ApiFile.END + "\"", RESTORE);
        }
    }

    private void add(String line) {
        // The writer escapes this character, so it stands for bytes that could not be decoded.
        if (line.indexOf('\uFFFD') >= 0) {
            throw new IllegalArgumentException("this line is not UTF-8");
        }
        if (line.startsWith(ApiFile.PLATFORM + "Reading(")) {
            Api.Reading reading = TermReader.read(line.substring(ApiFile.PLATFORM.length()), Api.Reading.class);
            if (!entries.isEmpty() || !platforms.add(reading.platform())) {
                throw new IllegalArgumentException("each platform comes once, before the declarations");
            }
            readings.add(reading);
        } else if (!line.isEmpty()) {
            addDeclaration(BAR.split(line, 3));
        }
    }

    private void addDeclaration(String[] parts) {
        if (parts.length < 3) {
            throw new IllegalArgumentException("expected a signature, platforms and a declaration, between bars");
        }
        SortedSet<String> where =
                parts[1].equals(ApiFile.ALL) ? platforms : new TreeSet<>(List.of(parts[1].split(" ", -1)));
        if (where.isEmpty() || !platforms.containsAll(where)) {
            throw new IllegalArgumentException("the file has no reading for " + parts[1]);
        }
        if (parts[0].equals(ApiFile.UNBOUND)) {
            unbound.add(new Api.Omitted(TermReader.read(parts[2], Omission.class), where));
            return;
        }
        Declaration declaration = TermReader.read(parts[2], Declaration.class);
        if (!declaration.label().equals(parts[0])) {
            throw new IllegalArgumentException("the signature does not match its declaration, " + declaration.label());
        }
        String key = declaration.key();
        for (String platform : where) {
            if (!declared.add(List.of(key, platform))) {
                throw new IllegalArgumentException(
                        key + " is declared twice for " + platform + ", as when a merge keeps both sides");
            }
        }
        entries.add(new Api.Entry(declaration, where));
    }

    private InputException refusal(String fault, String remedy) {
        return new InputException(source + ":" + (at + 1) + ": " + fault + ". " + remedy + ".");
    }
}
