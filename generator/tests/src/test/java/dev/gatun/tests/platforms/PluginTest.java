package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Folders;
import dev.gatun.tests.Run;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The Maven plugin, in a project outside the reactor that binds its own header. */
@Tag("platforms")
@Execution(ExecutionMode.CONCURRENT)
class PluginTest {
    private static final String UP_TO_DATE = "are up to date";
    private static final String SOURCES = "generate-sources";
    private static final String JAVA_ONLY = "-Djavacpp.compiler.skip";

    private Maven project;
    private Path header;
    private Path api;

    @BeforeEach
    void copyTheExample(@TempDir Path temp) throws IOException {
        Installation.generator();
        project = Maven.onThisJdk(Repository.copy("examples/own-header", temp.resolve("a folder with spaces")));
        header = project.folder().resolve("src/main/cpp/greeter.hpp");
        api = project.folder().resolve("greeter.api");
    }

    private String greeting() throws IOException {
        List<Path> classPath = project.compile();
        return Jvm.of(Platform.host()).run(classPath, "org.example.Main").output();
    }

    /** Builds and runs a program that prints {@code size()}, which the test has added to the header. */
    private String size() throws IOException {
        Files.writeString(project.folder().resolve("src/main/java/Size.java"), """
                public class Size {
                    public static void main(String[] args) {
                        System.out.println(new org.example.greeter.Greeter("Hola").size());
                    }
                }
                """);
        return Jvm.of(Platform.host()).run(project.compile(), "Size").output();
    }

    private void editHeader(String from, String to) throws IOException {
        assertThat(header).content().contains(from);
        Files.writeString(header, Files.readString(header).replace(from, to));
    }

    private String failure(String... arguments) {
        Run run = project.run(arguments);
        assertThat(run.exitCode()).isNotZero();
        return run.stdout();
    }

    @Test
    void bindsAndThenRebuildsOnlyWhatChanged() throws IOException {
        assertThat(greeting()).isEqualTo("Hola, Panama!\n");
        assertThat(project.run("package").output()).contains(UP_TO_DATE);

        String locked = Files.readString(api);
        editHeader("\"!\"", "\"?\"");
        editHeader(
                "private:",
                "// Neither a comment nor what stays unbound is API.\ntemplate <class T> void log(T);\nprivate:");
        assertThat(greeting()).isEqualTo("Hola, Panama?\n");
        assertThat(api).content().isEqualTo(locked);

        Folders.delete(project.folder().resolve("target/classes"));
        assertThat(greeting()).isEqualTo("Hola, Panama?\n");
    }

    @Test
    void renamingThePrivateFieldBehindAGetterIsNoChangeOfApi() throws IOException {
        editHeader("private:", "int size() const { return size_; }\nprivate:\nint size_ = 3;");
        assertThat(size()).isEqualTo("3\n");
        String locked = Files.readString(api);

        // Another field takes the old one's place, so a stale offset would read the wrong number.
        editHeader("int size_ = 3;", "int spare_ = 9;\nint length_ = 4;");
        editHeader("return size_;", "return length_;");

        assertThat(size()).isEqualTo("4\n");
        assertThat(api).content().isEqualTo(locked);
    }

    @Test
    void addingALoopToAnInlineBodyIsNoChangeOfApi() throws IOException {
        editHeader("private:", "int size() const { return size_ + 1; }\nprivate:\nint size_ = 3;");
        assertThat(size()).isEqualTo("4\n");
        String locked = Files.readString(api);

        editHeader("return size_ + 1;", "int sum = 0; for (int i = 1; i <= size_; i++) sum += i; return sum;");

        assertThat(size()).isEqualTo("6\n");
        assertThat(api).content().isEqualTo(locked);
    }

    @Test
    void aFailedBuildLeavesTheEarlierOutputWhole() throws IOException {
        List<Path> classPath = project.compile();
        editHeader("private:", "#pragma clang __debug crash\nprivate:");
        assertThat(failure(SOURCES)).contains("The generator crashed", "inside clang");
        assertThat(project.folder().resolve("target/generated-sources/gatun/org/example/greeter/Greeter.java"))
                .exists();
        assertThat(Jvm.of(Platform.host()).run(classPath, "org.example.Main").output())
                .isEqualTo("Hola, Panama!\n");
    }

    @Test
    void theApiChangesOnlyWhenAskedTo() throws IOException {
        project.run(SOURCES, JAVA_ONLY).output();
        String first = Files.readString(api).replace("\n", "\r\n");
        Files.writeString(api, first);
        editHeader("private:", "int size() const { return 1; }\nprivate:");

        assertThat(failure(SOURCES))
                .contains("greeter.api differs", "int size()", "mvn package -Dgatun.update -Djavacpp.platform=");
        assertThat(failure(SOURCES, "-Djavacpp.platform=linux-arm64")).contains("does not cover linux-arm64");
        project.run("compile", "-Djavacpp.parser.skip").output();
        assertThat(api).content().isEqualTo(first);

        project.run(SOURCES, JAVA_ONLY, "-Dgatun.update").output();
        assertThat(api).content().contains("size()");
        assertThat(project.folder().resolve("target/greeter.changes.md"))
                .content()
                .contains("**added** `int size()`");

        String second = Files.readString(api);
        editHeader("int size()", "double size()");
        assertThat(failure(SOURCES, "-Dgatun.update"))
                .contains("would break programs", "result: int -> double", "-Dgatun.update -Dgatun.acceptBreaking");
        assertThat(api).content().isEqualTo(second);

        project.run(SOURCES, JAVA_ONLY, "-Dgatun.update", "-Dgatun.acceptBreaking")
                .output();
        assertThat(api).content().contains("size() -> double");

        project.run(SOURCES, JAVA_ONLY, "-Dgatun.update", "-Djavacpp.platform=linux-arm64")
                .output();
        editHeader("double size()", "float size()");
        assertThat(failure("gatun:update")).contains("would break programs", "mvn gatun:update -Dgatun.acceptBreaking");
        assertThat(project.run("gatun:update", "-Dgatun.acceptBreaking").output())
                .containsOnlyOnce("double -> float");
        assertThat(api).content().contains("linux-arm64", "size() -> float").doesNotContain("size() -> double");
    }

    @Test
    void javaAloneNeedsNoHeader() throws IOException {
        project.run("generate-sources", "-Djavacpp.compiler.skip").output();
        Files.delete(header);

        project.run("compile", "-Djavacpp.parser.skip", "-Djavacpp.compiler.skip")
                .output();

        Path classes = project.folder().resolve("target/classes/org/example/greeter");
        assertThat(classes.resolve("Greeter.class")).exists();
        assertThat(classes.resolve(Platform.host().classifier())).doesNotExist();
    }

    @Test
    void aMisspeltOptionOffersTheNearestName() {
        assertThat(failure("compile", "-Dgatun.udpate")).contains("Did you mean 'gatun.update'?");
        assertThat(failure("compile", "-Djavacpp.platform=windows-x64")).contains("did you mean windows-x86_64?");
    }

    @Test
    void helpDescribesTheParameters() {
        assertThat(project.run("gatun:help", "-Ddetail").output())
                .contains("gatun:bind", "User property: gatun.update", "Folders searched for headers");
    }
}
