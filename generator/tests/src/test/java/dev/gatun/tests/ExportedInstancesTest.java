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

/** The headers declare templates, and only the library says which instances there are. */
@EnabledOnOs(OS.LINUX)
class ExportedInstancesTest {
    @Test
    void theInstancesThatALibraryExportsAreBound(@TempDir Path folder) throws IOException {
        Case source = BoundProgram.resource("exported");
        BoundProgram bound = BoundProgram.bindWithLibrary(source, folder);

        assertThat(Files.readString(bound.out().resolve("demo.unbound.txt"))).contains("stats::Helper");
        // Another platform's library has other names for the 64-bit integers, and other accidents.
        assertThat(Files.readString(bound.out().resolve("demo.api")))
                .contains("data<std::int64_t>", "data<std::uint64_t>")
                .doesNotContain("data<long", "data<unsigned", "data<std::size_t", "take(const float*");
        assertThat(bound.run(List.of(), Map.of()).output()).isEqualToNormalizingNewlines(source.expected());
    }
}
