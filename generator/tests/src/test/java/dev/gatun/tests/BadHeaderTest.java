package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fault in the input is named, with exit status 1 and no stack trace. */
class BadHeaderTest {
    @TempDir
    Path folder;

    @Test
    void aSyntaxErrorGetsClangsMessageAndLeavesEarlierOutputWhole() throws IOException {
        bind("inline int one() { return 1; }").output();
        Map<Path, Integer> before = output();

        assertThat(failure("inline int one() { return 1; }\nint two(;")).contains("demo.hpp:2:9: error: expected");

        assertThat(output()).isNotEmpty().isEqualTo(before);
    }

    @Test
    void aMissingIncludeSaysHowToFindIt() throws IOException {
        assertThat(failure("#include <absent/thing.h>"))
                .contains("demo.hpp:1:", "'absent/thing.h' file not found", "-I");
    }

    @Test
    void aBinaryFileIsNotParsed() throws IOException {
        assertThat(failure("\177ELF\2\1\1\0\0\0"))
                .contains("demo.hpp is a binary file", "UTF-8")
                .hasLineCount(2);
    }

    @Test
    void aForgottenLibraryIsAnError() throws IOException {
        assertThat(failure("int first(); int second(int);")).contains("any of the functions", "first()", "-l");
    }

    @Test
    void aSymbolFromOtherHeadersFailsTheBuild() throws IOException {
        Path elsewhere = Files.createDirectories(folder.resolve("elsewhere"));
        Files.writeString(elsewhere.resolve("other.hpp"), "int other();");

        assertThat(failure("#include <other.hpp>\ninline int own() { return other(); }", "-I", elsewhere))
                .contains("other()");
    }

    @Test
    void aDefinitionThatASourceAlsoIncludesIsNotBlamedOnALibrary() throws IOException {
        Path source = Files.writeString(folder.resolve("demo.cpp"), "#include \"own/demo.hpp\"");

        assertThat(failure("int counter = 0;", "--source", source))
                .contains("defined more than once", "counter", "inline")
                .doesNotContain("-L");
    }

    @Test
    void anInstanceThatDoesNotExistIsNamed() throws IOException {
        assertThat(failure("template <class T> struct Box {};", "--instantiate", "Bag<int>"))
                .contains("Cannot instantiate Bag<int>");
    }

    @Test
    void anInstanceThatJavaCouldNotCallIsAnError() throws IOException {
        String header = "class Key { Key(); }; template <class T> int open(const T&) { return 1; }";
        assertThat(failure(header, "--instantiate", "open<Key>"))
                .contains("Cannot instantiate open<Key>", "nothing makes or returns a Key");
    }

    private String failure(String header, Object... flags) throws IOException {
        Run run = bind(header, flags);
        assertThat(run.exitCode()).as(run.stderr()).isOne();
        assertThat(run.stderr()).doesNotContain("\tat ", "Exception");
        return run.stderr();
    }

    private Run bind(String header, Object... flags) throws IOException {
        Path file =
                Files.writeString(Files.createDirectories(folder.resolve("own")).resolve("demo.hpp"), header);
        List<Object> arguments = new ArrayList<>(
                List.of("bind", file, "--package", "demo", "--name", "demo", "--out", folder.resolve("out")));
        arguments.addAll(List.of(flags));
        return Gatun.run(arguments, Map.of());
    }

    private Map<Path, Integer> output() throws IOException {
        Map<Path, Integer> hashes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                hashes.put(file, Arrays.hashCode(Files.readAllBytes(file)));
            }
        }
        return hashes;
    }
}
