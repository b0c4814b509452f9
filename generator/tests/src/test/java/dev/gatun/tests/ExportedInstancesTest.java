package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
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
        Path code = source.header().resolveSibling("library.cpp");
        Run.of(List.of(Require.program("g++"), "-shared", "-fPIC", code, "-o", folder.resolve("libstats.so")), Map.of())
                .output();
        Path out = folder.resolve("out");
        WarmGatun.run(source.bindArguments("--out", out, "-L", folder, "-l", "stats"))
                .output();
        assertThat(Files.readString(out.resolve("demo.unbound.txt"))).contains("stats::Helper");
        assertThat(new BoundProgram(source, out).run(List.of(), Map.of()).output())
                .isEqualToNormalizingNewlines(source.expected());
    }
}
