package dev.gatun.cli;

import dev.gatun.toolchain.CMakeToolchain;
import dev.gatun.toolchain.Toolchain;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code gatun toolchain}. */
@Command(
        name = "toolchain",
        description = "Prints a CMake toolchain file that selects the compiler which Gatun uses for a platform.",
        footer = "  gatun toolchain --platform macosx-arm64 > mac.cmake")
final class ToolchainCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private PlatformOption target = new PlatformOption();

    @Override
    public void run() {
        spec.commandLine()
                .getOut()
                .println(CMakeToolchain.of(Toolchain.find(target.get())).stripTrailing());
    }
}
