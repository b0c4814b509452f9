package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.gatun.format.ApiFile;
import dev.gatun.map.Binding;
import dev.gatun.pipeline.JavaSources;
import dev.gatun.request.JavaTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code gatun diff} on two releases of a header with each kind of change. {@code -Dgolden.update} rewrites its report. */
class DiffCommandTest {
    private static final Path CHANGES = Path.of("upgrades/changes").toAbsolutePath();

    @TempDir
    static Path folder;

    private static Path older;
    private static Path newer;

    @BeforeAll
    static void readBothReleases() throws IOException {
        Path header = CHANGES.resolve("demo.hpp");
        Binding first = JavaSide.read(header, List.of(), List.of(), null, folder);
        Binding next = JavaSide.read(header, List.of("NEXT"), List.of(), first.api(), folder);
        older = Files.writeString(folder.resolve("old.api"), ApiFile.write(first.api()));
        newer = Files.writeString(folder.resolve("new.api"), ApiFile.write(next.api()));
        JavaSources.of(next.api(), next.comments(), JavaTarget.DEFAULT).writeTo(folder.resolve("src"));
    }

    @Test
    void reportsEachKindOfChangeAndFails() throws IOException {
        Run run = Gatun.run("diff", older, newer);

        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(CHANGES.resolve("report.txt"), run.stdout());
        }
        assertThat(run.stdout()).isEqualTo(Files.readString(CHANGES.resolve("report.txt")));
        assertThat(run.exitCode()).isOne();
        assertThat(run.stderr()).isEmpty();
    }

    @Test
    void inMarkdownWhatAHeaderSaysStaysText() {
        String report = Gatun.run("diff", older, newer, "--format", "markdown").stdout();

        assertThat(report)
                .startsWith("## API changes in `demo`\n")
                .containsSubsequence("### Breaking changes", "#### `Canvas`", "### Compatible changes", "#### `Brush`")
                .contains("- **removed** `new DoubleArrayRef(DoubleVector)`, `new DoubleArrayRef(double[])`\n")
                .contains("  - value: `\"plain\"` → `` \"`a` <b>\\u000a@c \\\"d\\\" é\" ``\n");
    }

    @Test
    void jsonHasTheDocumentedFields() {
        JsonObject report = JsonParser.parseString(
                        Gatun.run("diff", older, newer, "--format", "json").stdout())
                .getAsJsonObject();

        assertThat(report.keySet()).containsExactly("library", "breaking", "changes");
        assertThat(report.get("breaking").getAsBoolean()).isTrue();
        List<JsonElement> changes = report.getAsJsonArray("changes").asList();
        assertThat(changes).contains(JsonParser.parseString("""
                {"owner": "Canvas", "kind": "changed", "breaking": true, "java": ["int area()"],
                 "cpp": "Canvas::area() const", "detail": "result", "before": "int", "after": "double", "platforms": []}
                """));
        assertThat(changes.stream()
                        .map(change -> change.getAsJsonObject().get("kind").getAsString()))
                .containsOnly("removed", "unbound", "changed", "deprecated", "added", "rebound");
    }

    @Test
    void noChangeIsSuccess() throws IOException {
        Path crlf = Files.writeString(
                folder.resolve("crlf.api"), Files.readString(older).replace("\n", "\r\n"));

        assertThat(Gatun.run("diff", older, crlf).output()).isEqualTo("demo: No changes.\n");
    }

    @Test
    void badInputIsNamed() {
        Run missing = Gatun.run("diff", older, folder.resolve("absent.api"));
        assertThat(missing.exitCode()).isOne();
        assertThat(missing.stderr()).contains("absent.api (no such file)");

        Run format = Gatun.run("diff", older, newer, "--format", "xml");
        assertThat(format.exitCode()).isEqualTo(2);
        assertThat(format.stderr()).contains("markdown");
    }

    @Test
    void whatCppDeprecatesJavaDoesToo() {
        assertThat(folder.resolve("src/demo/Canvas.java"))
                .content()
                .containsPattern("@Deprecated\\s+public void clear\\(")
                .doesNotContainPattern("@Deprecated\\s+public void flush\\(");
        assertThat(folder.resolve("src/demo/Brush.java")).content().containsPattern("(?m)^@Deprecated$");
        assertThat(folder.resolve("src/demo/Mode.java")).content().containsPattern("@Deprecated\\s+Fast\\(");
        assertThat(folder.resolve("src/demo/global/demo.java"))
                .content()
                .containsPattern("@Deprecated\\s+public static final int kOld ");
    }
}
