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

/** No subclass links against a library that was built without type information, but its own classes must work. */
@EnabledOnOs(OS.LINUX)
class NoRttiTest {
    @Test
    void aClassThatWouldBeWatchedIsConstructedAsItself(@TempDir Path folder) throws IOException {
        Case source = BoundProgram.resource("no-rtti");
        Path code = source.header().resolveSibling("library.cpp");
        Run.of(
                        List.of(
                                Require.program("g++"),
                                "-shared",
                                "-fPIC",
                                "-fno-rtti",
                                code,
                                "-o",
                                folder.resolve("libplain.so")),
                        Map.of())
                .output();
        Path out = folder.resolve("out");

        WarmGatun.run(source.bindArguments("--out", out, "-L", folder, "-l", "plain"))
                .output();

        assertThat(Files.readString(out.resolve("demo.unbound.txt"))).doesNotContain("Part::Part");
        assertThat(new BoundProgram(source, out).run(List.of(), Map.of()).output())
                .isEqualToNormalizingNewlines(source.expected());
    }
}
