package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.platforms.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The README's code is cut from the example that its first command runs. */
class ReadmeTest {
    @ParameterizedTest
    @CsvSource({"cpp, shape.hpp", "java, Main.java"})
    void anExcerptIsPartOfTheExample(String language, String file) throws IOException {
        Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Repository.ROOT.resolve("README.md")));
        assertThat(block.find()).isTrue();
        String[] pieces = block.group(1).strip().split("\\s*(\\.\\.\\.|\n)\\s*", 0);

        assertThat(Repository.ROOT.resolve("examples/arrayref").resolve(file))
                .content()
                .containsSubsequence(pieces);
    }
}
