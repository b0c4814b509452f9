package dev.gatun.cache;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;

/** A SHA-256 digest of what a result is made from. The order in which things are added counts. */
public final class Fingerprint {
    private final MessageDigest digest;

    public Fingerprint() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    /** Adds a setting, such as a command line. */
    public Fingerprint add(String fact) {
        digest.update((fact + "\0").getBytes(UTF_8));
        return this;
    }

    /** Adds the bytes of each file, or that it is absent. Neither its name nor its time counts. */
    public Fingerprint addContents(Collection<Path> files) throws IOException {
        for (Path file : files) {
            if (!Files.isRegularFile(file)) {
                add("absent");
                continue;
            }
            add(Long.toString(Files.size(file)));
            try (InputStream in = Files.newInputStream(file)) {
                in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            }
        }
        return this;
    }

    /**
     * Adds the text of each file, without a byte-order mark and with plain line ends, so that every checkout gives the
     * same. API files store the outcome, so it must not change.
     */
    public Fingerprint addTexts(Collection<Path> files) throws IOException {
        for (Path file : files) {
            String bytes = Files.readString(file, ISO_8859_1).replaceFirst("^\u00ef\u00bb\u00bf", "");
            digest.update(bytes.replace("\r\n", "\n").getBytes(ISO_8859_1));
        }
        return this;
    }

    /** Adds the path, size and times of each file. This is for files that are too many or too large to read. */
    public Fingerprint addSizesAndTimes(Collection<Path> files) throws IOException {
        for (Path file : files) {
            add(file + " " + Files.size(file) + " " + Files.getLastModifiedTime(file) + " " + Inputs.changeTime(file));
        }
        return this;
    }

    /** Returns 32 hexadecimal digits. Call it once, at the end. */
    public String finish() {
        return HexFormat.of().formatHex(digest.digest(), 0, 16);
    }
}
