package dev.gatun.cli;

import dev.gatun.build.Runner;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.nio.file.Path;
import java.util.concurrent.Callable;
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
        description = "Binds headers, and leaves the jars, the sources and a list of what is unbound in one folder.",
        footer = {
            "  gatun bind shapes.hpp --package shapes --name shapes --run Main.java",
            "  gatun bind shapes.hpp --source shapes.cpp --package shapes --name shapes --out build",
            "  gatun bind geo/geo.h -I sdk/include -L sdk/lib -l geo --package org.geo --name geo",
            "  gatun bind shapes.hpp --package shapes --name shapes --platform windows-x86_64"
        })
final class BindCommand implements Callable<Integer> {
    /** The pipeline that the command drives. */
    interface Pipeline {
        void bind(BindRequest request, Path out, Reporter reporter);
    }

    private final Pipeline pipeline;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private BindFlags flags = new BindFlags();

    @Mixin
    private PlatformOption target = new PlatformOption();

    @Option(names = "--out", paramLabel = "DIR", description = "Where the output goes. Default: target/gatun/N.")
    private @Nullable Path out;

    @Option(
            names = "--run",
            paramLabel = "Main.java",
            description = "A program to run against the result. Its exit status becomes this command's.")
    private @Nullable Path program;

    BindCommand(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        BindRequest request = flags.toRequest(target.get(), command);
        if (program != null) {
            if (!Platform.parse(request.classifier()).isHost()) {
                throw new ParameterException(
                        command,
                        "--run cannot run " + request.classifier() + " code on "
                                + Platform.host().classifier() + ": leave out --run or --platform");
            }
            Runner.requireSourceFile(program);
        }
        Path folder = out == null ? Path.of("target", "gatun", request.name()) : out;
        pipeline.bind(request, folder, new ConsoleReporter(command.getErr()));
        return program == null ? 0 : Runner.run(program, folder);
    }
}
