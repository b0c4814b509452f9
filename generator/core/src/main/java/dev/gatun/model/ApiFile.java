package dev.gatun.model;

import dev.gatun.request.InputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * {@code NAME.api}. After the version come the library, its platforms, a line for each declaration, one for each that
 * is unbound, and {@code end}. A declaration's line is its Java signature, its platforms ({@code all} if it has them
 * all) and its record, between bars.
 */
public final class ApiFile {
    static final String VERSION = "gatun-api 1";
    static final String PLATFORM = "platform ";
    static final String UNBOUND = "unbound";
    static final String ALL = "all";
    static final String END = "end";
    static final String BAR = " | ";

    private static final int MOST_BYTES = 256 << 20;
    private static final String TOO_LARGE =
            " is past the limit of 256 MiB for an API file: bind the library as several presets";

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
            text.append(line(entry.declaration().label(), entry.platforms(), entry.declaration(), api));
        }
        for (Api.Omitted omitted : api.unbound()) {
            text.append(line(UNBOUND, omitted.platforms(), omitted.omission(), api));
        }
        String whole = text.append(END).append('\n').toString();
        if (whole.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            throw new InputException(api.name() + ".api" + TOO_LARGE);
        }
        return whole;
    }

    private static String line(String label, Set<String> platforms, Object content, Api api) {
        String where = platforms.size() == api.readings().size() ? ALL : String.join(" ", platforms);
        return label + BAR + where + BAR + Terms.write(content) + "\n";
    }

    public static Api read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not an API file");
        }
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException(file + TOO_LARGE);
        }
        byte[] bytes = Files.readAllBytes(file);
        return parse(new String(bytes, charsetOf(bytes)), file.toString());
    }

    /** Windows PowerShell saves what a command prints, such as {@code git show}, as UTF-16 with a byte order mark. */
    private static Charset charsetOf(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ((bytes[0] & 0xff) << 8) | (bytes[1] & 0xff);
        return mark == 0xfffe || mark == 0xfeff ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    }

    /** Reads the text of a file, which messages call {@code source}. */
    public static Api parse(String text, String source) {
        return new ApiParser(text, source).parse();
    }

    /** Returns a string as the file has it: quoted, and on one line. */
    public static String quote(String text) {
        return Terms.write(text);
    }
}
