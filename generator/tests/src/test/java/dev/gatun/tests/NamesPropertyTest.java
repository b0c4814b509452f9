package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Maps random headers to Java. Each header and its Java stay under {@code target/names}. */
class NamesPropertyTest {
    /** That no two declarations share a signature is among the things that javac checks. */
    @Property(seed = "20", tries = 25, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void anyNamesAndOverloadsMapToJavaThatCompiles(@ForAll long seed) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target", "names")), "header");
        Path header = Files.writeString(folder.toAbsolutePath().resolve("demo.hpp"), RandomHeader.of(seed));

        Path classes = JavaSide.compile(header, "demo");

        try (Stream<Path> files = Files.walk(classes)) {
            assertThat(files.map(file -> file.toString().toLowerCase(Locale.ROOT)))
                    .as("class files for %s, on a file system that ignores case", header)
                    .anyMatch(name -> name.endsWith("demo.class"))
                    .doesNotHaveDuplicates();
        }
    }
}
