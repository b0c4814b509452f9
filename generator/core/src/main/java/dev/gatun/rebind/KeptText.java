package dev.gatun.rebind;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;

/**
 * The preprocessed headers as the last run saw them.
 *
 * @param label one line about what was made from them
 * @param text with a character for each byte, so that its places are clang's
 */
public record KeptText(String label, String text) {
    public static Optional<KeptText> read(Path file) throws IOException {
        if (Files.notExists(file)) {
            return Optional.empty();
        }
        String whole = Files.readString(file, ISO_8859_1);
        int end = whole.indexOf('\n');
        return end < 0
                ? Optional.empty()
                : Optional.of(new KeptText(
                        new String(whole.substring(0, end).getBytes(ISO_8859_1), UTF_8), whole.substring(end + 1)));
    }

    /** Takes what the preprocessor wrote, and deletes it. */
    public static String take(Path output) throws IOException {
        String text = Files.readString(output, ISO_8859_1);
        Files.delete(output);
        return text;
    }

    /**
     * Returns how a newer text differs from this one, if only locally.
     *
     * @param scratch a file to parse it in, with the arguments that give the target and the standard
     */
    public Optional<LocalChanges> changesTo(String newer, Path scratch, String triple, String standard)
            throws IOException {
        return TextComparison.of(text, newer, scratch, List.of("--target=" + triple, "-std=" + standard));
    }

    /** A rename puts the whole file in place, or none of it. */
    public void write(Path file) throws IOException {
        Path partial = Path.of(file + ".partial");
        try (OutputStream out = Files.newOutputStream(partial)) {
            out.write((label + "\n").getBytes(UTF_8));
            out.write(text.getBytes(ISO_8859_1));
        }
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
