package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.diff.ApiDiff;
import dev.gatun.diff.Change;
import dev.gatun.map.Binding;
import dev.gatun.model.Api;
import dev.gatun.model.Constant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    @Property(seed = "7", tries = 5, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void additionsBreakNothingAndASecondReadingChangesNothing(@ForAll long seed) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target", "names")), "header")
                .toAbsolutePath();
        Path older = Files.writeString(
                Files.createDirectory(folder.resolve("old")).resolve("demo.hpp"), RandomHeader.of(seed, 8));
        Path newer = Files.writeString(folder.resolve("demo.hpp"), RandomHeader.of(seed, 16));

        Api first = JavaSide.read(older, List.of(), List.of(), null, folder).api();
        Binding next = JavaSide.read(newer, List.of(), List.of(), first, folder);

        assertThat(ApiDiff.of(first, next.api()).changes())
                .as("the changes to %s", newer)
                .isNotEmpty()
                // In C++ too, a new member takes the calls of one that it hides, and a new overload those with an enum.
                .filteredOn(change -> !change.detail().text().startsWith("a subclass now hides it")
                        && typedEnumerators(next.api()) == typedEnumerators(first))
                .allMatch(change -> change.kind() == Change.Kind.ADDED && !change.breaking());
        assertThat(JavaSide.read(newer, List.of(), List.of(), next.api(), folder)
                        .api())
                .isEqualTo(next.api());
        assertThat(JavaSide.compile(next, folder)).isNotEmptyDirectory();
    }

    private static long typedEnumerators(Api api) {
        return api.entries().stream()
                .filter(entry -> entry.declaration() instanceof Constant constant && constant.enumType() != null)
                .count();
    }
}
