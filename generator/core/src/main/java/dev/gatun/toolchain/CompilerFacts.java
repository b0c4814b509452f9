package dev.gatun.toolchain;

import dev.gatun.request.InputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a compiler says about itself.
 *
 * @param command how it is run, for messages
 * @param defines the macros that its driver adds, each {@code NAME} or {@code NAME=VALUE}
 * @param libraryPath where its linker finds the system's libraries
 */
public record CompilerFacts(
        String command,
        String version,
        String triple,
        List<String> defines,
        List<Path> includePath,
        List<Path> frameworkPath,
        List<Path> libraryPath) {
    private static final String FRAMEWORK = " (framework directory)";

    /** Asks a driver with GCC's command line by preprocessing nothing. */
    static CompilerFacts query(Command driver) {
        return parse(
                driver.toString(), driver.with("-E", "-v", "-x", "c++", "-").output(""));
    }

    static CompilerFacts parse(String command, String output) {
        List<String> searchList = output.lines()
                .dropWhile(line -> !line.startsWith("#include <...>"))
                .skip(1)
                .takeWhile(line -> line.startsWith(" "))
                .map(String::strip)
                .toList();
        String triple = matches("^Target: (\\S+)", output)
                .findFirst()
                .orElseThrow(() -> new InputException("`" + command
                        + "` is not a C++ compiler that Gatun knows: set CXX to g++, clang++, cl or clang-cl"));
        return new CompilerFacts(
                command,
                matches("^(.*(?:gcc|clang) version \\S+)", output).findFirst().orElse("unknown version"),
                triple,
                matches("^( .*(?:cc1plus| -cc1 ).*)", output)
                        .flatMap(frontEnd -> matches(" \"?-D\"? ?(\"(?:[^\"\\\\]|\\\\.)*\"|\\S+)", frontEnd))
                        .map(define -> define.replaceAll("^\"|(?<!\\\\)\"$|\\\\(?=[\"\\\\$])", ""))
                        .toList(),
                folders(searchList.stream().filter(line -> !line.endsWith(FRAMEWORK))),
                folders(searchList.stream()
                        .filter(line -> line.endsWith(FRAMEWORK))
                        .map(line -> line.replace(FRAMEWORK, ""))),
                folders(matches("^LIBRARY_PATH=(.*)", output)
                        .flatMap(list -> Stream.of(list.split(File.pathSeparator)))));
    }

    public boolean isClang() {
        return version.contains("clang");
    }

    private static Stream<String> matches(String regex, String text) {
        return Pattern.compile(regex, Pattern.MULTILINE).matcher(text).results().map(match -> match.group(1));
    }

    private static List<Path> folders(Stream<String> names) {
        return names.map(File::new).map(CompilerFacts::resolveDots).distinct().toList();
    }

    /** GCC's folders climb out of its own with "..", and that may lie behind a symbolic link. */
    private static Path resolveDots(File folder) {
        try {
            return folder.getCanonicalFile().toPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
