package dev.gatun.cli;

import dev.gatun.project.NewProject;
import dev.gatun.request.BindRequest;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code gatun init}. */
@Command(
        name = "init",
        description = "Writes a Maven or Gradle project that binds headers, tests the binding and can publish it. The "
                + "name defaults to that of the first header, and the package to org.example.NAME. Of the flags "
                + "for names, lifetimes and style, it accepts only --only, --internal, --instantiate, --style "
                + "and --prefix.",
        footer = {
            "  gatun init shapes.hpp",
            "  gatun init risk.hpp --cmake risk --cmake-project . --package com.acme.risk --out java"
        })
final class InitCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private BindFlags flags = new BindFlags();

    @Option(names = "--gradle", description = "Write a Gradle project. Default: Maven.")
    private boolean gradle;

    @Option(names = "--out", paramLabel = "DIR", description = "The project's folder. Default: the current one.")
    private Path out = Path.of("");

    @Override
    public Integer call() throws IOException {
        flags.nameAfterHeader();
        BindRequest request = flags.toRequest(Platform.host(), UnaryOperator.identity(), spec.commandLine());
        PrintWriter err = spec.commandLine().getErr();
        new NewProject(request, out, Main.class.getPackage().getImplementationVersion(), gradle)
                .write()
                .forEach(file -> err.println("Wrote " + file));
        err.println("Build and test it with `" + (gradle ? "gradle build" : "mvn verify") + "`, and then commit "
                + request.name() + ".api too.");
        return 0;
    }
}
