package dev.gatun.format;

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
    private static final String END = "end";
    private static final Pattern MERGE_MARKER = Pattern.compile("([<=>|])\\1{6,}( .*)?");

    private static final String RESTORE =
            "Restore the file from version control. Or delete it and bind again, which forgets the names that it pins";
    private static final int MOST_BYTES = 256 << 20;
    private static final String TOO_LARGE =
            " is past the limit of 256 MiB for an API file: bind the library as several presets";

    private ApiFile() {}

    public static String write(Api api) {
        String text = FORMAT_2 + "\n" + String.join("\n", Format2Writer.lines(api)) + "\n" + END + "\n";
        if (text.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            throw new InputException(api.name() + ".api" + TOO_LARGE);
        }
        return text;
    }

    public static Api read(Path file) throws IOException {
        return parse(textOf(file), file.toString());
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
        List<String> lines = text.substring(text.startsWith("\uFEFF") ? 1 : 0)
                .stripTrailing()
                .lines()
                .map(String::strip)
                .toList();
        requireWhole(lines, source);
        ApiCollector api = new ApiCollector();
        Consumer<String> reader = lines.getFirst().equals(FORMAT_1) ? new Format1Reader(api) : new Format2Reader(api);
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
            return api.build();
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
        boolean known = first.equals(FORMAT_1) || first.equals(FORMAT_2);
        if (!known && first.matches("gatun-api [1-9]\\d*")) {
            String fault = "a newer Gatun wrote this file (" + first + ", and this one reads up to " + FORMAT_2 + ")";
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
        if (!known && !(lines.size() <= 1 && FORMAT_2.startsWith(first))) {
            throw refusal(source, 0, "this is not an API file, which begins with \"" + FORMAT_2 + "\"", RESTORE);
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
