package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gatun's clang may compile the thunks, but not where they must spell a type as the user's sources do. */
class OneCompilerTest {
    @Test
    void anIdMadeFromAFunctionsNameIsTheSameOnBothSides(@TempDir Path folder) throws IOException {
        Path header = Files.writeString(folder.resolve("demo.hpp"), """
                #include <string>
                template <class T> std::string id() { return __PRETTY_FUNCTION__; }
                bool is_registered(const std::string& name);
                inline bool knows_long() { return is_registered(id<long>()); }
                """);
        Path source = Files.writeString(folder.resolve("demo.cpp"), """
                #include "demo.hpp"
                bool is_registered(const std::string& name) { return name == id<long>(); }
                """);
        Path program = Files.writeString(folder.resolve("Main.java"), """
                public class Main {
                    public static void main(String[] args) { System.out.print(demo.global.demo.knows_long()); }
                }
                """);

        Run run = Gatun.run(
                "bind",
                header,
                "--source",
                source,
                "--package",
                "demo",
                "--name",
                "demo",
                "--out",
                folder.resolve("out"),
                "--run",
                program);

        assertThat(run.output()).isEqualTo("true");
    }
}
