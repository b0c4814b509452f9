package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.platforms.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** JUnit fails a parameterised test that gets no arguments. No test of any module may use a way around that. */
class NoEmptyTestsTest {
    /** A factory passes when it makes no tests, so write a parameterised test in its place. */
    private static final Pattern WAYS_AROUND = Pattern.compile("allowZeroInvocations|mayReturnZero|TestFactory");

    @Test
    void noTestCanPassWithoutRunning() throws IOException {
        List<Path> tests;
        try (Stream<Path> files = Files.walk(Repository.ROOT)) {
            tests = files.map(Repository.ROOT::relativize)
                    .filter(NoEmptyTestsTest::isAnotherTest)
                    .toList();
        }

        assertThat(tests).anyMatch(test -> test.startsWith("presets"));
        for (Path test : tests) {
            assertThat(Files.readAllLines(Repository.ROOT.resolve(test)))
                    .as("%s", test)
                    .noneMatch(WAYS_AROUND.asPredicate());
        }
    }

    private static boolean isAnotherTest(Path file) {
        String name = file.toString().replace('\\', '/');
        return name.matches(".*/src/test/java/.*\\.java")
                && !name.contains("/target/")
                && !file.endsWith("NoEmptyTestsTest.java");
    }
}
