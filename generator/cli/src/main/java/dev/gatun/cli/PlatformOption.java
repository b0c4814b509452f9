package dev.gatun.cli;

import dev.gatun.toolchain.Platform;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --platform}, for each command that has a target. */
final class PlatformOption {
    @Option(
            names = "--platform",
            paramLabel = "CLASSIFIER",
            description = "The target: linux-x86_64, linux-arm64, macosx-arm64 or windows-x86_64. An extension may"
                    + " follow, as in linux-x86_64-cuda. Default: this machine.")
    private @Nullable Platform platform;

    Platform get() {
        return platform == null ? Platform.host() : platform;
    }
}
