package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Most of a program's start is the loading of classes, which unlike its time can be counted exactly. */
class StartUpTest {
    @TempDir
    static Path out;

    private static BoundProgram program;

    @BeforeAll
    static void bindAndExtract() throws IOException {
        program = BoundProgram.bind(BoundProgram.resource("first-use"), out, Map.of());
        program.run(List.of(), Map.of()).output();
    }

    @Test
    void aFirstCallLoadsFewClasses() throws IOException {
        List<String> loaded = classesLoaded(false);

        assertThat(loaded).doesNotContain("org.bytedeco.javacpp.Pointer$NativeDeallocator");
        assertBounded(loaded, 30);
    }

    @Test
    void aFirstObjectLoadsFewClasses() throws IOException {
        assertBounded(classesLoaded(true), 60);
    }

    /** A lambda is a class that the JVM must first generate. */
    private static void assertBounded(List<String> loaded, int most) {
        assertThat(loaded)
                .filteredOn(name -> name.startsWith("dev.gatun."))
                .contains("dev.gatun.runtime.glue.Library")
                .hasSizeLessThanOrEqualTo(most)
                .noneMatch(name -> name.contains("$$Lambda"));
    }

    private static List<String> classesLoaded(boolean withObject) throws IOException {
        Path log = out.resolve(withObject + ".log");
        List<String> options = List.of("-Dobject=" + withObject, "-Xlog:class+load:file=\"" + log + "\":none");
        assertThat(program.run(options, Map.of()).output()).isEqualTo("5\n");
        return Files.readAllLines(log).stream()
                .map(line -> line.split(" ", 2)[0])
                .toList();
    }
}
