package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a build tool's plugin sees: it writes a request file, and reads a line of JSON for each event. */
class BuildRequestTest {
    private static final String STARTED = "{\"event\":\"started\",\"text\":\"\"}";
    private static final String FINISHED = "{\"event\":\"finished\",\"text\":\"\"}";

    @TempDir
    Path folder;

    private Run build(String moreFields) throws IOException {
        return build(moreFields, Map.of());
    }

    private Run build(String moreFields, Map<String, String> environment) throws IOException {
        String request =
                """
                {"presets": ["@/src/demo.java"], "apiDirectory": "@", "buildDirectory": "@/build",
                 "sourceDirectory": "@/build/sources", "nativeDirectory": "@/build/natives", %s}
                """.formatted(moreFields).replace("@", folder.toString().replace('\\', '/'));
        return Gatun.run(
                List.of("build-project", Files.writeString(folder.resolve("request.json"), request)), environment);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void ofTheSystemsHeadersOnlyThoseThatAreUsedCount() throws IOException {
        Path first = Files.createDirectory(folder.resolve("first"));
        Path second = Files.createDirectory(folder.resolve("second"));
        Map<String, String> system = Map.of("CXXFLAGS", "-isystem " + first + " -isystem " + second);
        Files.writeString(second.resolve("answer.h"), "#define ANSWER 1");
        Files.createDirectory(folder.resolve("src"));
        Files.writeString(folder.resolve("src/demo.hpp"), "#include <answer.h>\ninline int one() { return ANSWER; }");
        Files.writeString(folder.resolve("src/demo.java"), """
                import org.bytedeco.javacpp.annotation.*;

                @Properties(target = "org.demo", global = "org.demo.global.demo", value = @Platform(include = "demo.hpp"))
                public class demo {}
                """);
        String fields = "\"update\": false";
        build(fields, system).output();
        byte[] library = library();

        Files.writeString(second.resolve("unrelated.h"), "int other();");
        assertThat(build(fields, system).output()).contains("are up to date");

        Files.writeString(second.resolve("answer.h"), "#define ANSWER 22");
        assertThat(build(fields, system).output()).doesNotContain("are up to date");
        assertThat(library()).isNotEqualTo(library);

        Files.writeString(first.resolve("answer.h"), "#if __has_include(<more/x.h>)\n#endif\n#define ANSWER 333");
        assertThat(build(fields, system).output()).doesNotContain("are up to date");

        // This build notices the file, and the next one that a header was saved while it compiled.
        Files.writeString(Files.createDirectory(second.resolve("more")).resolve("x.h"), "");
        Path launcher = Files.writeString(
                folder.resolve("launcher"),
                "#!/bin/sh\n\"$@\" || exit\ncase \"$*\" in *shim0*) echo '#define ANSWER 4' >'%s';; esac\n"
                        .formatted(first.resolve("answer.h")));
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Map<String, String> saving = new HashMap<>(system);
        saving.put("GATUN_COMPILER_LAUNCHER", launcher.toString());
        assertThat(build(fields, saving).output()).doesNotContain("are up to date");
        assertThat(build(fields, system).output()).doesNotContain("are up to date");
        assertThat(build(fields, system).output()).contains("are up to date");
    }

    private byte[] library() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("build/natives"))) {
            return Files.readAllBytes(files.filter(file -> file.endsWith("libgatun_demo.so"))
                    .findAny()
                    .orElseThrow());
        }
    }

    @Test
    void buildsSkipsAndFailsInEventsAlone() throws IOException {
        Files.createDirectory(folder.resolve("src"));
        Files.writeString(folder.resolve("src/demo.hpp"), "inline int one() { return 1; }");
        Files.writeString(folder.resolve("src/demo.java"), """
                import org.bytedeco.javacpp.annotation.*;
                import org.bytedeco.javacpp.tools.*;

                @Properties(target = "org.demo", global = "org.demo.global.demo", value = @Platform(include = "demo.hpp"))
                public class demo implements InfoMapper {
                    public void map(InfoMap infos) {
                        System.out.println("from the preset");
                        infos.put(new Info("absent").skip());
                    }
                }
                """);
        String javaOnly = "\"skipCompiler\": true";

        Run first = build(javaOnly);

        assertThat(first.output().lines())
                .startsWith(STARTED)
                .endsWith(FINISHED)
                .allMatch(line -> line.startsWith("{\"event\":"))
                .anyMatch(line -> line.startsWith("{\"event\":\"warning\",\"text\":\"absent matches nothing"));
        assertThat(first.stderr()).contains("from the preset");
        assertThat(folder.resolve("build/sources/org/demo/global/demo.java"))
                .content()
                .contains("int one()");
        assertThat(folder.resolve("build/demo.summary.txt")).content().startsWith("1 declarations bound");
        assertThat(folder.resolve("build/natives")).doesNotExist();
        assertThat(build(javaOnly).output()).contains("are up to date");

        Files.writeString(folder.resolve("src/demo.hpp"), "inline int other() { return 1; }");
        Run changed = build(javaOnly);

        assertThat(changed.exitCode()).isEqualTo(1);
        assertThat(changed.stdout().lines().toList().getLast())
                .startsWith("{\"event\":\"failed\"")
                .contains("demo.api differs", "other()");
        assertThat(folder.resolve("build/sources/org/demo/global/demo.java"))
                .content()
                .contains("int one()");
    }

    /** No header gives this file: its first method returns what only Java can pass, which the printer does not expect. */
    @Test
    void aBugInAPrinterCostsOneMethodAndFailsAStrictRun() throws IOException {
        Files.createDirectory(folder.resolve("src"));
        Files.writeString(folder.resolve("src/demo.java"), """
                import org.bytedeco.javacpp.annotation.*;
                @Properties(target = "org.demo", global = "org.demo.global.demo", value = @Platform(include = "demo.hpp"))
                public class demo {}
                """);
        Files.writeString(
                folder.resolve("demo.api"), """
                gatun-api 3
                library demo package org.demo global org.demo.global.demo
                platform %s headers 0 rules 4 dialect cpp
                form int = number(int int)
                form odd = variadic(8)
                globals
                  static "odd()" ()
                    odd() -> odd
                  static "one()" ()
                    one() -> int
                end
                """.formatted(Platform.host().classifier()));
        String fields = "\"skipParser\": true, \"skipCompiler\": true";

        assertThat(build(fields, Map.of("GATUN_STRICT", "true")).exitCode()).isNotZero();
        assertThat(build(fields, Map.of("GATUN_STRICT", "false")).output())
                .contains("odd() throws, by Gatun", "only Java passes");
        assertThat(folder.resolve("build/sources/org/demo/global/demo.java"))
                .content()
                .containsSubsequence(" odd() {", "throw new NativeUnavailableException(", "int one() {", "$LIB.call(");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "udpate": true                       | has unknown fields: udpate
            "update": "yes"                      | 'update' must be true or false
            "linkPaths": [1]                     | 'linkPaths' must be a list of paths
            "update": true, "skipParser": true   | drop one
            "platform": "macosx-arm64-cuda"      | did you mean linux-x86_64-cuda?
            ]                                    | is not JSON
            """)
    void aBadRequestIsAFailureThatNamesTheField(String fields, String message) throws IOException {
        Run run = build(fields);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.stdout()).contains("\"failed\"", message);
        assertThat(folder.resolve("build")).doesNotExist();
    }
}
