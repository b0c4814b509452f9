package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** No subclass links against a library that was built without type information, but its own classes must work. */
@EnabledOnOs(OS.LINUX)
class NoRttiTest {
    @Test
    void aClassThatWouldBeWatchedIsConstructedAsItself(@TempDir Path folder) throws IOException {
        Case source = BoundProgram.resource("no-rtti");
        BoundProgram bound = BoundProgram.bindWithLibrary(source, folder, "-fno-rtti");

        assertThat(Files.readString(bound.out().resolve("demo.unbound.txt"))).doesNotContain("Part::Part");
        assertThat(bound.run(List.of(), Map.of()).output()).isEqualToNormalizingNewlines(source.expected());
    }
}
