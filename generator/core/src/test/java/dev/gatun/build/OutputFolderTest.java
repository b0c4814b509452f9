package dev.gatun.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.request.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @TempDir
    Path folder;

    private static void write(Path root, String text, String... names) throws IOException {
        for (String name : names) {
            Files.writeString(Folders.withParent(root.resolve(name)), text);
        }
    }

    private void publish(String binding, String text, String... names) throws IOException {
        try (OutputFolder output = OutputFolder.open(folder, binding)) {
            write(output.staging(), text, names);
            output.publish();
        }
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (String name : Folders.fileNames(folder)) {
            contents.put(name, Files.readString(folder.resolve(name)));
        }
        return contents;
    }

    @Test
    void staleSourcesVanishAndOtherFilesStay() throws IOException {
        write(folder, "user's", "notes.txt", "src/Mine.java");
        publish("other", "other's", "src/other/Other.java");
        publish("demo", "old", "demo.jar", "demo-linux-arm64.jar", "src/demo/A.java", "src/gone/B.java");

        publish("demo", "new", "demo.jar", "src/demo/A.java");

        assertThat(contents())
                .hasSize(8)
                .containsEntry("notes.txt", "user's")
                .containsEntry("src/Mine.java", "user's")
                .containsEntry("src/other/Other.java", "other's")
                .containsEntry("demo-linux-arm64.jar", "old")
                .containsEntry("demo.jar", "new")
                .containsEntry("src/demo/A.java", "new");
        assertThat(folder.resolve("src/gone")).doesNotExist();
    }

    @Test
    void aRunThatFailsBeforePublishingChangesNothing() throws IOException {
        publish("demo", "old", "demo.jar", "src/A.java");
        Map<String, String> before = contents();

        try (OutputFolder output = OutputFolder.open(folder, "demo")) {
            write(output.staging(), "new", "demo.jar");
            write(output.work(), "new", "shim.obj");
        }

        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void aPublishThatFailsMidwayIsUndone() throws IOException {
        publish("demo", "old", "demo.jar", "src/A.java");
        write(folder, "a file where a folder must go", "src/z");
        Map<String, String> before = contents();

        assertThatThrownBy(() -> publish("demo", "new", "demo.jar", "src/B.java", "src/z/C.java"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("cannot update");
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void aFailedFirstRunLeavesNoFolder() {
        OutputFolder.open(folder.resolve("out"), "demo").close();

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void onlyTheScratchOfADeadProcessIsSweptAway() throws IOException {
        write(folder, "left behind", ".gatun-2000000000-1/work/shim.obj");

        try (OutputFolder running = OutputFolder.open(folder, "other")) {
            publish("demo", "new", "demo.jar");

            assertThat(running.work()).isDirectory();
        }
        assertThat(contents()).containsOnlyKeys("demo.jar", ".demo.generated");
    }

    @Test
    void theListCannotReachOutsideTheFolder() throws IOException {
        write(folder, "precious", "outside.txt");
        write(folder, "../outside.txt\n", "out/.demo.generated");

        try (OutputFolder output = OutputFolder.open(folder.resolve("out"), "demo")) {
            output.publish();
        }

        assertThat(folder.resolve("outside.txt")).hasContent("precious");
    }
}
