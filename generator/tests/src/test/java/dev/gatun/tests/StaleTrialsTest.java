package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A thunk that compiled once may stop doing so while the bound headers stay the same. */
class StaleTrialsTest {
    @TempDir
    Path folder;

    private String bind(String define) throws IOException {
        Path out = folder.resolve("out");
        Path header = folder.resolve("src/demo.hpp");
        Gatun.run("bind", header, "-I", folder, "-D", define, "--package", "demo", "--name", "demo", "--out", out)
                .output();
        return Files.readString(out.resolve("demo.api"));
    }

    @Test
    void aMacroWithAShortNameDoesNotUpsetTheTrials() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("demo.hpp"), """
                #define N 3
                inline int count() { return N; }
                """);
        assertThat(bind("OTHER")).contains("count() ->");
    }

    @Test
    void anUnboundHeaderAndAMacroCount() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("demo.hpp"), """
                #include <config.h>
                template <class T> struct Box {
                    int first() { static_assert(sizeof(T) > FIRST, ""); return 1; }
                    int second() { static_assert(sizeof(T) > SECOND, ""); return 2; }
                };
                using IntBox = Box<int>;
                """);
        Files.writeString(folder.resolve("config.h"), "#define FIRST 1");
        assertThat(bind("SECOND=1")).contains("first() ->", "second() ->");

        Files.writeString(folder.resolve("config.h"), "#define FIRST 9");
        assertThat(bind("SECOND=1")).contains("second() ->").doesNotContain("first() ->");
        assertThat(bind("SECOND=9")).doesNotContain("second() ->");
    }
}
