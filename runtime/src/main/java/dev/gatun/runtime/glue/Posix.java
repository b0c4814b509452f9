package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.SystemText;
import java.nio.file.Path;

/**
 * What a preset's own Java needs to give a library a file descriptor. It is here because programs enable native access
 * for the runtime's module, and for no preset's.
 */
public final class Posix {
    private Posix() {}

    /** Returns the descriptor of an existing file, or -1. The flags must be ones that take no mode. */
    public static int open(Path file, int flags) {
        try (Frame frame = Frame.open()) {
            return (int) call(
                    "open",
                    frame.cString(SystemText.bytesOf(file.toAbsolutePath().toString())),
                    flags);
        }
    }

    public static void close(int descriptor) {
        call("close", descriptor, 0);
    }

    public static String strerror(int errno) {
        return SystemText.at(call("strerror", errno, 0));
    }

    private static long call(String function, long first, long second) {
        return Bridge.CURRENT.narrow(Bridge.CURRENT.standardFunction(function), first, second, 0, 0);
    }
}
