package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cases rely on it to keep programs apart, and to report one that fails. */
class SharedJvmTest {
    @TempDir
    Path temp;

    private String program(String body) throws IOException {
        Path folder = Files.createTempDirectory(temp, "program");
        Path source = Files.writeString(
                folder.resolve("Check.java"),
                "public class Check { static int runs; public static void main(String[] a) { " + body + " } }");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();
        return folder.toString();
    }

    @Test
    void eachProgramStartsAfreshUntilOneThrows() throws IOException, InterruptedException {
        String counting = program("System.out.print(++runs);");
        try (SharedJvm jvm = new SharedJvm(temp)) {
            assertThat(jvm.run(counting).output()).isEqualTo("1");
            assertThat(jvm.run(counting).output()).isEqualTo("1");

            Run failed = jvm.run(program("System.out.println(\"so far\"); throw new Error(\"broken\");"));

            assertThat(failed.exitCode()).isEqualTo(1);
            assertThat(failed.stdout()).isEqualTo("so far\n");
            assertThat(failed.stderr()).contains("java.lang.Error: broken");
            assertThat(jvm.isAlive()).isFalse();
        }
    }
}
