package dev.gatun.cli;

import dev.gatun.request.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;

/** Words the failures that are the user's to mend. Any other is a fault in Gatun, and deserves its stack trace. */
final class Failure {
    private static final Pattern DISK_FULL =
            Pattern.compile("No space left on device|Disk quota exceeded|not enough space on the disk");

    private Failure() {}

    static Optional<String> describe(Throwable failure) {
        return Optional.ofNullable(
                        switch (failure) {
                            case CompletionException e
                            when e.getCause() != null -> describe(e.getCause()).orElse(null);
                            case InputException e -> e.getMessage();
                            case InvalidPathException e -> e.getMessage() + ": rename it, or use a UTF-8 locale";
                            case UncheckedIOException e -> withReason(Objects.requireNonNull(e.getCause()));
                            case IOException e -> withReason(e);
                            case OutOfMemoryError _ ->
                                "Java ran out of memory: bind fewer headers, or raise its limit, as with JDK_JAVA_OPTIONS=-Xmx8g";
                            case StackOverflowError _ ->
                                "a type in the headers is nested too deeply: leave out the declaration with --skip";
                            default -> null;
                        })
                .map(Failure::unlessTheDiskIsFull);
    }

    /** A compiler that cannot write reports that among much else, which would read as a fault in the headers. */
    private static String unlessTheDiskIsFull(String message) {
        return message.lines()
                .filter(DISK_FULL.asPredicate())
                .findFirst()
                .map(line ->
                        "the disk is full. Free some space, or choose another folder. Earlier output is unchanged.\n"
                                + line)
                .orElse(message);
    }

    /** The message of most I/O exceptions is only a path, and their class is the reason. */
    private static String withReason(IOException e) {
        String kind = e.getClass().getSimpleName().replaceFirst("(IO)?Exception$", "");
        String reason = kind.replaceAll("(?<=.)(?=\\p{Upper})", " ").toLowerCase(Locale.ROOT);
        return e.getMessage() + (reason.isEmpty() ? "" : " (" + reason + ")");
    }
}
