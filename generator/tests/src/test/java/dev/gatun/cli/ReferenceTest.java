package dev.gatun.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.platforms.Repository;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps {@code docs/reference.md} in step with the code. {@code -Dgolden.update} rewrites it. */
class ReferenceTest {
    private static final Path PAGE = Repository.ROOT.resolve("docs/reference.md");

    @Test
    void thePageIsWhatTheCodeSays() throws IOException {
        String text = new ReferencePage(Repository.ROOT).text();
        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(PAGE, text);
        }
        assertThat(text).doesNotContain("{{", "{@");
        assertThat(PAGE)
                .as("docs/reference.md, which `mvn verify -Dtest=ReferenceTest -Dgolden.update` rewrites")
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(text);
    }

    @Test
    void eachAnnotationHasAnExampleThatCompiles(@TempDir Path folder) throws IOException {
        String text = new ReferencePage(Repository.ROOT).text();
        List<String> examples = Pattern.compile("### (@\\w+)\n[^#]*?```java\n(\\1\\(.*)")
                .matcher(text)
                .results()
                .map(section -> section.group(2))
                .toList();
        assertThat(examples)
                .hasSameSizeAs(
                        text.lines().filter(line -> line.startsWith("### @")).toList());

        // The example of @Borrows names this class.
        Path preset = Files.writeString(
                folder.resolve("openblas.java"),
                "import dev.gatun.runtime.annotation.*;\n" + String.join("\n", examples) + "\nclass openblas {}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, "-proc:none", preset.toString());

        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    }
}
