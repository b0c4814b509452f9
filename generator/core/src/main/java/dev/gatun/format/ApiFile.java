package dev.gatun.format;

import dev.gatun.additions.Shaping;
import dev.gatun.model.Api;
import dev.gatun.request.InputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads and writes {@code NAME.api}. A file that cannot be read is refused with the line at fault and the remedy. */
public final class ApiFile {
    private static final String FORMAT_1 = "gatun-api 1";
    private static final String FORMAT_2 = "gatun-api 2";
    private static final String LATEST = "gatun-api 3";
    private static final String END = "end";
    private static final Pattern MERGE_MARKER = Pattern.compile("([<=>|])\\1{6,}( .*)?");

    private static final String RESTORE =
            "Restore the file from version control. Or delete it and bind again, which forgets the names that it pins";
    private static final int MOST_BYTES = 256 << 20;
    private static final String TOO_LARGE =
            " is past the limit of 256 MiB for an API file: bind the library as several presets";

    private ApiFile() {}

    public static String write(Api api) {
        String text = LATEST + "\n" + String.join("\n", LineWriter.lines(api)) + "\n" + END + "\n";
        if (text.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            throw new InputException(api.name() + ".api" + TOO_LARGE);
        }
        return text;
    }

    public static Api read(Path file) throws IOException {
        return read(file, Shaping.NONE);
    }

    /** Reads a file for a build. One of format 1 or 2 left it to each build to apply the preset's {@code shaping}. */
    public static Api read(Path file, Shaping shaping) throws IOException {
        return parse(textOf(file), file.toString(), shaping);
    }

    private static String textOf(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not an API file");
        }
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException(file + TOO_LARGE);
        }
        byte[] bytes = Files.readAllBytes(file);
        return new String(bytes, charsetOf(bytes));
    }

    /** Windows PowerShell saves what a command prints, such as {@code git show}, as UTF-16 with a byte order mark. */
    private static Charset charsetOf(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ((bytes[0] & 0xff) << 8) | (bytes[1] & 0xff);
        return mark == 0xfffe || mark == 0xfeff ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    }

    /** Reads the text of a file, which messages call {@code source}. */
    public static Api parse(String text, String source) {
        return parse(text, source, Shaping.NONE);
    }

    private static Api parse(String text, String source, Shaping shaping) {
        List<String> lines = text.substring(text.startsWith("\uFEFF") ? 1 : 0)
                .stripTrailing()
                .lines()
                .map(String::strip)
                .toList();
        requireWhole(lines, source);
        ApiCollector api = new ApiCollector();
        Consumer<String> reader = lines.getFirst().equals(FORMAT_1) ? new Format1Reader(api) : new LineReader(api);
        int at = 1;
        try {
            for (; at < lines.size() - 1; at++) {
                // The writer escapes this character, so it stands for bytes that could not be decoded.
                if (lines.get(at).indexOf('\uFFFD') >= 0) {
                    throw new IllegalArgumentException("this line is not UTF-8");
                }
                if (!lines.get(at).isEmpty()) {
                    reader.accept(lines.get(at));
                }
            }
            return lines.getFirst().equals(LATEST) ? api.build() : Migration.toFormat3(api.build(), shaping);
        } catch (IllegalArgumentException e) {
            throw refusal(source, at, String.valueOf(e.getMessage()), RESTORE);
        }
    }

    /** Returns a string as the file has it: quoted, and on one line. */
    public static String quote(String text) {
        return Tokens.quoted(text);
    }

    private static void requireWhole(List<String> lines, String source) {
        String first = lines.isEmpty() ? "" : lines.getFirst();
        boolean known = List.of(FORMAT_1, FORMAT_2, LATEST).contains(first);
        if (!known && first.matches("gatun-api [1-9]\\d*")) {
            String fault = "a newer Gatun wrote this file (" + first + ", and this one reads up to " + LATEST + ")";
            throw refusal(source, 0, fault, "Upgrade Gatun");
        }
        for (int at = 0; at < lines.size(); at++) {
            if (MERGE_MARKER.matcher(lines.get(at)).matches()) {
                throw refusal(
                        source,
                        at,
                        "a merge left its conflict markers here",
                        "Take either side whole (git checkout --ours or --theirs), then bind again, in Maven with"
                                + " -Dgatun.update");
            }
        }
        if (!known && !(lines.size() <= 1 && LATEST.startsWith(first))) {
            throw refusal(source, 0, "this is not an API file, which begins with \"" + LATEST + "\"", RESTORE);
        }
        if (lines.size() < 3 || !lines.getLast().equals(END)) {
            String fault = "the file is cut short, since its last line is not \"" + END + "\"";
            throw refusal(source, Math.max(0, lines.size() - 1), fault, RESTORE);
        }
    }

    private static InputException refusal(String source, int index, String fault, String remedy) {
        return new InputException(source + ":" + (index + 1) + ": " + fault + ". " + remedy + ".");
    }
}
