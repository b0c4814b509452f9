package dev.gatun.cli;

import dev.gatun.request.BindRequest;
import dev.gatun.request.Compilation;
import dev.gatun.request.Linkage;
import dev.gatun.request.Packages;
import dev.gatun.request.PresetOptions;
import dev.gatun.toolchain.Platform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The flags that describe a library to {@code gatun bind}. */
final class BindFlags {
    private static final List<String> NOT_CLASS_NAMES = List.of("var", "yield", "record", "sealed", "permits");

    @Parameters(
            paramLabel = "HEADER",
            description = "A header to bind: a file, or a name on the include path such as zlib.h.")
    private List<String> headers = new ArrayList<>();

    @Option(names = "--package", paramLabel = "PACKAGE", description = "The Java package of the generated classes.")
    private @Nullable String javaPackage;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The name of the binding. It names the jars and NAME.api, and the class PACKAGE.global.NAME, "
                    + "which holds the free functions and the constants.")
    private @Nullable String name;

    @Option(
            names = "--source",
            paramLabel = "FILE",
            description = "A C or C++ file to compile into the native library.")
    private List<Path> sources = new ArrayList<>();

    @Option(names = "-I", paramLabel = "DIR", description = "A folder to search for headers.")
    private List<Path> includePath = new ArrayList<>();

    @Option(names = "-D", paramLabel = "NAME[=V]", description = "A macro to define.")
    private List<String> defines = new ArrayList<>();

    @Option(
            names = "-L",
            paramLabel = "DIR",
            description =
                    "A folder to search for libraries. Shared libraries that are found there go into the native jar.")
    private List<Path> libraryPath = new ArrayList<>();

    @Option(
            names = "-l",
            paramLabel = "LIB",
            description = "A library to link, without its prefix and suffix: z for libz.so.")
    private List<String> libraries = new ArrayList<>();

    @Option(
            names = "--std",
            paramLabel = "STANDARD",
            description = "The language standard, such as c++20. Default: c++17.")
    private String standard = "c++17";

    @Option(
            names = "--preload",
            paramLabel = "LIB",
            description =
                    "A library that a linked one opens with dlopen. It goes into the native jar, and Gatun does not "
                            + "load it.")
    private List<String> opened = new ArrayList<>();

    @Mixin
    private PackageFlags packages = new PackageFlags();

    @Mixin
    private DirectiveFlags directives = new DirectiveFlags();

    List<Path> includePath() {
        return List.copyOf(includePath);
    }

    List<Path> libraryPath() {
        return List.copyOf(libraryPath);
    }

    /** Refuses the flags that say what a preset says, since they would be ignored. */
    void requireOnlyPaths(CommandLine command) {
        boolean given = Stream.of("--package", "--name", "--source", "-D", "-l", "--std", "--preload")
                .anyMatch(command.getParseResult()::hasMatchedOption);
        if (given
                || !headers.isEmpty()
                || !directives.all().isEmpty()
                || !packages.get().equals(Packages.NONE)) {
            throw new ParameterException(
                    command,
                    "a preset says what to bind: move the headers and the flags that describe the library into it."
                            + " Of those, only -I and -L can go beside --preset");
        }
    }

    static void requireStandard(String standard, CommandLine command) {
        if (!standard.matches("(c|gnu)(\\+\\+)?\\d\\w")) {
            throw new ParameterException(
                    command, "--std '" + standard + "' is not a language standard: use one such as c++17 or c++20");
        }
    }

    /** Gives a name and a package, if they are missing. */
    void nameAfterHeader() {
        if (name == null && !headers.isEmpty()) {
            name = headers.getFirst().replaceAll(".*[/\\\\]|\\.\\w+$", "").replaceAll("\\W", "_");
        }
        if (javaPackage == null && name != null) {
            javaPackage = "org.example." + name.toLowerCase(Locale.ROOT);
        }
    }

    /** Checks the flags, and reports what is wrong with them as wrong usage of the command. */
    BindRequest toRequest(Platform platform, UnaryOperator<List<Path>> folders, CommandLine command) {
        if (headers.isEmpty() || javaPackage == null || name == null) {
            throw new ParameterException(
                    command,
                    command.getCommandName() + " needs at least one HEADER"
                            + (command.getCommandSpec().findOption("--preset") == null
                                    ? ""
                                    : ", --package and --name, or else --preset"));
        }
        if (!SourceVersion.isName(javaPackage) || (javaPackage + ".").startsWith("java.")) {
            throw new ParameterException(
                    command,
                    "--package '" + javaPackage + "' cannot be a Java package: use identifiers that are not keywords,"
                            + " joined by dots and not under java, such as org.example.shapes");
        }
        if (!name.matches("[A-Za-z_]\\w*") || SourceVersion.isKeyword(name) || NOT_CLASS_NAMES.contains(name)) {
            throw new ParameterException(
                    command,
                    "--name '" + name + "' cannot name a Java class and a native library: use ASCII letters, digits"
                            + " and _, with no digit first and no keyword, such as my_shapes");
        }
        requireStandard(standard, command);
        return new BindRequest(
                name,
                javaPackage,
                javaPackage + ".global." + name,
                platform.classifier(),
                new Compilation(
                        List.copyOf(headers),
                        List.copyOf(sources),
                        folders.apply(includePath()),
                        List.copyOf(defines),
                        standard),
                new Linkage(folders.apply(libraryPath()), List.copyOf(libraries), List.copyOf(opened), packages.get()),
                directives.all(),
                PresetOptions.NONE);
    }
}
