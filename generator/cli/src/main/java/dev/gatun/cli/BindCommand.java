package dev.gatun.cli;

import dev.gatun.build.Runner;
import dev.gatun.pipeline.BindJob;
import dev.gatun.pipeline.Binder;
import dev.gatun.request.JavaTarget;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code gatun bind}. */
@Command(
        name = "bind",
        preprocessor = PackageFlags.OfCompilers.class,
        description = "Binds headers. The jars, the Java sources and a list of what was not bound go into one folder.",
        footer = {
            "  gatun bind shapes.hpp --package shapes --name shapes --run Main.java",
            "  gatun bind shapes.hpp --source shapes.cpp --package shapes --name shapes --out build",
            "  gatun bind geo/geo.h -I sdk/include -L sdk/lib -l geo --package org.geo --name geo",
            "  gatun bind shapes.hpp --package shapes --name shapes --platform windows-x86_64",
            "  gatun bind --preset src/shapes/presets/shapes.java --out build"
        })
final class BindCommand implements Callable<Integer> {
    /** What the command does once its flags are understood. */
    interface Action {
        void bind(BindJob job, Binder.Extras extras, int release, Path out, Reporter reporter);
    }

    private final Action action;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private BindFlags flags = new BindFlags();

    @Mixin
    private PresetFlags preset = new PresetFlags();

    @Mixin
    private PlatformOption target = new PlatformOption();

    @Option(names = "--out", paramLabel = "DIR", description = "The output folder. Default: target/gatun/NAME.")
    private @Nullable Path out;

    @Option(
            names = "--release",
            paramLabel = "VERSION",
            description =
                    "The oldest Java version that is to run the jars, from 17. Below 22 they have no MemorySegment "
                            + "overloads. Default: 22.")
    private int release = JavaTarget.WITH_SEGMENTS;

    @Option(
            names = "--run",
            paramLabel = "Main.java",
            description =
                    "A program to compile and run against the new binding. Its exit status becomes this command's.")
    private @Nullable Path program;

    BindCommand(Action action) {
        this.action = action;
    }

    @Override
    public Integer call() throws IOException {
        CommandLine command = spec.commandLine();
        Platform platform = target.get();
        if (JavaTarget.requireSupported(release) > Runtime.version().feature()) {
            throw new ParameterException(
                    command,
                    "--release " + release + " needs that JDK, and Gatun runs on "
                            + Runtime.version().feature());
        }
        if (program != null) {
            if (!platform.isHost()) {
                throw new ParameterException(
                        command,
                        "--run cannot run " + platform.classifier() + " code on "
                                + Platform.host().classifier() + ": leave out --run or --platform");
            }
            Runner.requireSourceFile(program);
        }
        Path folder;
        // Java can ask only whether input and output are both a terminal, so the launcher looks at standard error.
        if (Boolean.getBoolean("gatun.terminal")) {
            try (TerminalReporter reporter = new TerminalReporter(command.getErr()).ticking()) {
                folder = bind(platform, reporter);
            }
        } else {
            folder = bind(platform, new ConsoleReporter(command.getErr()));
        }
        return program == null ? 0 : Runner.run(program, folder);
    }

    /** Returns the output folder. */
    private Path bind(Platform platform, Reporter reporter) throws IOException {
        PresetFlags.Loaded loaded =
                preset.load(flags, platform, UnaryOperator.identity(), spec.commandLine(), reporter);
        Path folder = folderOf(out, loaded.job().request().name());
        action.bind(loaded.job(), loaded.extras(), release, folder, reporter);
        return folder;
    }

    static Path folderOf(@Nullable Path given, String name) {
        return given == null ? Path.of("target", "gatun", name) : given;
    }
}
