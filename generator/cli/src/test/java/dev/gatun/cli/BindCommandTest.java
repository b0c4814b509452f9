package dev.gatun.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.request.BindRequest;
import dev.gatun.request.Compilation;
import dev.gatun.request.Directive;
import dev.gatun.request.Directive.Kind;
import dev.gatun.request.InputException;
import dev.gatun.request.Linkage;
import dev.gatun.request.PresetOptions;
import dev.gatun.toolchain.Platform;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindCommandTest {
    private static final String MINIMAL = "bind a.h --package p --name n";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<Object> received = new ArrayList<>();

    private int gatun(String line, BindCommand.Action action) {
        return Main.execute(
                Main.commandLine(new PrintWriter(out), new PrintWriter(err), new BindCommand(action)),
                line.split(" ", -1));
    }

    private int gatun(String line) {
        return gatun(line, (job, _, _, folder, _) -> received.addAll(List.of(job.request(), folder)));
    }

    @Test
    void everyFlagReachesTheRequest() {
        int status = gatun("bind a.h @b.h --package org.geo --name geo --out dist --source a.c --source b.cpp -I one"
                + " -Itwo -D A -DB=1,2 -L lib -lm -l z --std c++20 --platform linux-arm64 --skip f"
                + " --instantiate Pair<int,long>");

        assertThat(status).isZero();
        assertThat(received)
                .containsExactly(
                        new BindRequest(
                                "geo",
                                "org.geo",
                                "org.geo.global.geo",
                                "linux-arm64",
                                new Compilation(
                                        List.of("a.h", "@b.h"),
                                        List.of(Path.of("a.c"), Path.of("b.cpp")),
                                        List.of(Path.of("one"), Path.of("two")),
                                        List.of("A", "B=1,2"),
                                        "c++20"),
                                new Linkage(List.of(Path.of("lib")), List.of("m", "z")),
                                List.of(
                                        new Directive(Kind.SKIP, "f"),
                                        new Directive(Kind.INSTANTIATE, "Pair<int,long>")),
                                PresetOptions.NONE),
                        Path.of("dist"));
    }

    @Test
    void defaultsAreTheHostAndCpp17() {
        assertThat(gatun(MINIMAL)).isZero();

        BindRequest request = (BindRequest) received.getFirst();
        assertThat(request.classifier()).isEqualTo(Platform.host().classifier());
        assertThat(request.standard()).isEqualTo("c++17");
        assertThat(received.getLast()).isEqualTo(Path.of("target/gatun/n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bind a.h --package p                              | needs at least one HEADER, --package and --name
            bind --package p --name n                         | needs at least one HEADER
            bind a.h --package my.native --name n             | cannot be a Java package
            bind a.h --package java.geo --name n              | cannot be a Java package
            bind a.h --package p --name my-lib                | cannot name a Java class
            bind a.h --package p --name record                | cannot name a Java class
            bind a.h --package p --name n --std 17            | is not a language standard
            bind a.h --package p --name n --platform macos-arm64 | did you mean macosx-arm64?
            bind a.h --package p --name n --sorce a.c         | --source
            bind --preset P.java -l z                         | a preset says what to bind
            --bogus                                           | Unknown option
            """)
    void wrongUsageExitsWithTwo(String line, String message) {
        assertThat(gatun(line)).isEqualTo(2);
        assertThat(err.toString()).contains(message, "--help");
        assertThat(received).isEmpty();
    }

    @Test
    void aProgramCannotRunOnAnotherPlatform() {
        String other = Platform.host().equals(Platform.LINUX_ARM64) ? "windows-x86_64" : "linux-arm64";

        assertThat(gatun(MINIMAL + " --run Main.java --platform " + other)).isEqualTo(2);
        assertThat(err.toString()).contains("--run cannot run " + other);
    }

    @Test
    void aMissingProgramFailsBeforeBinding() {
        assertThat(gatun(MINIMAL + " --run Absent.java")).isEqualTo(1);
        assertThat(err.toString()).contains("Absent.java is not a Java source file");
        assertThat(received).isEmpty();
    }

    @Test
    void badInputIsOneMessageOnStandardError() {
        int status = gatun(MINIMAL, (_, _, _, _, reporter) -> {
            reporter.warn("careful");
            throw new InputException("a.h:3: expected ';'");
        });

        assertThat(status).isEqualTo(1);
        assertThat(err.toString().lines()).containsExactly("warning: careful", "gatun: error: a.h:3: expected ';'");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void anIoErrorGivesItsReasonAndNoTrace() {
        int status = gatun(MINIMAL, (_, _, _, _, _) -> {
            throw new UncheckedIOException(new AccessDeniedException("n.jar"));
        });

        assertThat(status).isEqualTo(1);
        assertThat(err.toString().lines()).containsExactly("gatun: error: n.jar (access denied)");
    }

    @Test
    void aFullDiskIsNamedWhoeverMetIt() {
        int status = gatun(MINIMAL, (_, _, _, _, _) -> {
            throw new InputException("cannot compile a.cpp:\nIn file a.h\nas: No space left on device\nmore");
        });
        assertThat(status).isEqualTo(1);
        assertThat(err.toString())
                .startsWith("gatun: error: the disk is full")
                .contains("as: No space")
                .hasLineCount(2);
    }

    @Test
    void runningOutOfMemorySaysHowToGiveMore() {
        assertThat(gatun(MINIMAL, (_, _, _, _, _) -> {
                    throw new OutOfMemoryError();
                }))
                .isEqualTo(1);
        assertThat(err.toString()).contains("ran out of memory", "-Xmx").hasLineCount(1);
    }

    @Test
    void helpHasExamples() {
        assertThat(gatun("bind --help")).isZero();
        assertThat(out.toString()).contains("Examples:", "--source shapes.cpp", "Exit status:");
    }
}
