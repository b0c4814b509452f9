package dev.gatun.locate;

import dev.gatun.build.Folders;
import dev.gatun.cache.Fingerprint;
import dev.gatun.cache.Stamp;
import dev.gatun.request.InputException;
import dev.gatun.request.Packages;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.CMakeToolchain;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.Environment;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Asks CMake what a library that links some targets is compiled and linked with. It adds such a library, the probe, to the
 * user's project or to an empty one, and reads the answer from CMake's file API.
 *
 * @param libraryPath the folder above each is searched for packages
 */
record CMakeQuery(Packages packages, List<Path> libraryPath, Toolchain toolchain, Path folder, Reporter reporter) {
    private static final Pattern TARGET = Pattern.compile("(?:([\\w.+-]+)=)?(([\\w.+-]+)(?:::([\\w.+:-]+))?)");
    private static final int LINES_SHOWN = 40;

    /** CMake includes this after each {@code project()}. A target may be named before it is defined. */
    private static String probeOf(String targets) {
        return """
            if(NOT TARGET gatun_probe)
              enable_language(C CXX)
              add_library(gatun_probe SHARED EXCLUDE_FROM_ALL "${CMAKE_CURRENT_LIST_DIR}/probe.cpp")
              set_target_properties(gatun_probe PROPERTIES DEFINE_SYMBOL "")
              target_link_libraries(gatun_probe PRIVATE %s)
            endif()
            """.formatted(targets);
    }

    /** Some packages define a target only if it is asked for as a component. */
    private static String find(String name, String target, String component) {
        return """
            find_package(%1$s QUIET)
            if(NOT TARGET %2$s)
              find_package(%1$s REQUIRED COMPONENTS %3$s)
            endif()
            if(NOT TARGET %2$s)
              message(FATAL_ERROR "The package %1$s has no target %2$s.")
            endif()
            """.formatted(name, target, component);
    }

    Path buildFolder() {
        return folder.resolve("build");
    }

    /** Returns the flags, after building the targets if they are a project's. */
    List<String> flags() throws IOException {
        List<MatchResult> targets =
                packages.targets().stream().map(CMakeQuery::parse).toList();
        Command configure = configureCommand(targets);
        Files.write(
                Files.createDirectories(buildFolder().resolve(".cmake/api/v1/query"))
                        .resolve("codemodel-v2"),
                new byte[0]);
        if (packages.project().isPresent()) {
            reporter.step("Building " + String.join(", ", packages.targets()) + " for "
                    + toolchain.platform().classifier());
            run(configure, "configure " + packages.project().get(), "");
            String jobs = Integer.toString(Runtime.getRuntime().availableProcessors());
            run(
                    Command.of("cmake")
                            .with(
                                    "--build",
                                    buildFolder().toString(),
                                    "--config",
                                    "Release",
                                    "--target",
                                    "gatun_probe",
                                    "--parallel",
                                    jobs),
                    "build " + String.join(", ", packages.targets()),
                    "");
        } else {
            run(
                    configure,
                    "find " + String.join(", ", packages.targets()),
                    "\nName the folder that it is installed under in CMAKE_PREFIX_PATH. If its package has another name, write PACKAGE=TARGET.");
        }
        return CMakeReply.flagsOfProbe(buildFolder());
    }

    private static MatchResult parse(String target) {
        Matcher parts = TARGET.matcher(target);
        if (!parts.matches()) {
            throw new InputException(
                    "'" + target + "' cannot be a target of CMake's: write one such as risk::core, or PACKAGE=TARGET");
        }
        return parts.toMatchResult();
    }

    private Command configureCommand(List<MatchResult> targets) throws IOException {
        write("probe.cpp", "int gatun_probe;\n");
        Path probe = write(
                "probe.cmake",
                probeOf(targets.stream().map(each -> each.group(2)).collect(Collectors.joining(" "))));
        Path toolchainFile = write("toolchain.cmake", CMakeToolchain.of(toolchain));
        Path source = packages.project().isPresent()
                ? packages.project().get().toAbsolutePath()
                : write("find/CMakeLists.txt", finding(targets)).resolveSibling("");
        Command command = Command.of("cmake")
                .with("-S", source.toString(), "-B", buildFolder().toString(), "-Wno-dev")
                .with(new Environment(System.getenv()).findOnPath("ninja").isPresent() ? List.of("-GNinja") : List.of())
                .with(
                        "-DCMAKE_TOOLCHAIN_FILE=" + toolchainFile,
                        "-DCMAKE_PROJECT_INCLUDE=" + probe,
                        "-DCMAKE_BUILD_TYPE=Release")
                // A project's library is built with NDEBUG, so its headers are too. How an installed one was built is
                // not known.
                .with(
                        packages.project().isPresent()
                                ? List.of()
                                : List.of("-DCMAKE_CXX_FLAGS_RELEASE=", "-DCMAKE_CXX_FLAGS="))
                .with("-DCMAKE_PREFIX_PATH="
                        + libraryPath.stream()
                                .map(each ->
                                        each.toAbsolutePath().resolveSibling("").toString())
                                .collect(Collectors.joining(";")))
                .withEach(
                        "-DCMAKE_",
                        Stream.of("LIBRARY", "ARCHIVE", "RUNTIME")
                                .map(kind -> kind + "_OUTPUT_DIRECTORY="
                                        + buildFolder().resolve("lib"))
                                .toList())
                .withEach("-D", packages.options());
        // CMake's cache would keep an option that has been dropped, and an earlier compiler.
        Stamp stamp = Stamp.of(buildFolder());
        String settings = new Fingerprint()
                .add(command.toString())
                .addContents(List.of(toolchainFile))
                .add(Stream.of("CFLAGS", "CXXFLAGS", "LDFLAGS", "CMAKE_PREFIX_PATH")
                        .map(System::getenv)
                        .toList()
                        .toString())
                .finish();
        if (packages.project().isEmpty() || !stamp.isCurrent(settings)) {
            Folders.delete(buildFolder());
            stamp.write(settings);
        }
        return command;
    }

    private static String finding(List<MatchResult> targets) {
        return targets.stream()
                .map(target -> find(
                        Objects.requireNonNullElse(target.group(1), target.group(3)),
                        target.group(2),
                        Objects.requireNonNullElse(target.group(4), "")))
                .collect(Collectors.joining("", "cmake_minimum_required(VERSION 3.20)\nproject(gatun C CXX)\n", ""));
    }

    /** A file that is the same keeps its time, by which CMake decides what to do again. */
    private Path write(String name, String text) throws IOException {
        Path file = Folders.withParent(folder.resolve(name));
        return Files.exists(file) && Files.readString(file).equals(text) ? file : Files.writeString(file, text);
    }

    private void run(Command command, String job, String advice) {
        Command.Result result = command.run();
        if (!result.succeeded()) {
            List<String> lines = result.output()
                    .lines()
                    .filter(line -> !line.startsWith("-- ") && !line.isBlank())
                    .toList();
            throw new InputException("CMake cannot " + job + " for "
                    + toolchain.platform().classifier() + ":\n"
                    + String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size())) + advice);
        }
    }
}
