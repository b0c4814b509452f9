package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.JavaBuild;
import dev.gatun.build.RuntimeJars;
import dev.gatun.cli.WarmGatun;
import dev.gatun.format.ApiFile;
import dev.gatun.toolchain.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** C that C++ rejects is bound from printed declarations. The cases named {@code c-translated-*} check the values. */
class TranslatedCTest {
    private static final String ONLY_C = "static inline int last(int n, const int all[n]) { return all[n - 1]; }\n";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private void bind(Object... arguments) throws IOException {
        WarmGatun.run(Stream.concat(
                                Stream.of(
                                        "bind", "--package", "demo", "--name", "demo", "--out", folder.resolve("out")),
                                Stream.of(arguments))
                        .toList())
                .output();
        assertThat(folder.resolve("out/demo.api")).content().contains("dialect c-translated");
    }

    private String report() throws IOException {
        return Files.readString(folder.resolve("out/demo.unbound.txt"));
    }

    @Test
    void translatingChangesNeitherTheApiNorItsComments() throws IOException {
        write("lib/parts.h", """
                /** A place on the chart. */
                typedef struct {
                    int x; ///< East of the origin.
                    /* North of it. */
                    int y;
                    union { int code; float weight; } detail;
                #define SPOT_LIMIT 9
                    const char* name;
                } spot, *spot_ptr;
                /// How the water stands.
                enum tide {
                    EBB, // Going out.
                    /** Coming in. */
                    FLOOD
                };
                """);
        Path header = write("lib/demo.h", """
                #include <stdbool.h>
                #include <stdint.h>
                #include <stdio.h>
                #include <sys/time.h>
                #include "parts.h"
                /** Hears of each spot. */
                typedef bool (*spot_fn)(spot_ptr found, const char* text, size_t length);
                /** Opaque. */
                struct chart;
                /**
                 * Walks the chart.
                 * @param limit how far
                 */
                int64_t walk(struct chart* chart, spot_fn on_spot, uint64_t limit, FILE* log, struct timeval* until);
                __attribute__((deprecated)) void wander(const char* const names[], ...);
                static inline void rename_spot(spot* s, const char* name) { s->name = name; }
                static inline int initial(const char* name) { return *name; }
                extern const char* harbours[];
                static const int depth = 12;
                #define MASK (1u << 31 | 'a')
                #define TITLE "Gatun" " locks"
                #define DEFAULT_TIDE FLOOD
                #define NO_CHART ((struct chart*) 0)
                #define stroll walk
                #define EAST(s) ((s)->x)
                #ifdef ONLY_C
                _Static_assert(sizeof('a') == sizeof(int), "");
                #endif
                """);
        var plain = JavaSide.read(header, List.of(), List.of(), null, folder);
        var translated = JavaSide.read(header, List.of("ONLY_C"), List.of(), null, folder);

        assertThat(ApiFile.write(translated.api()))
                .contains("dialect c-translated")
                .isEqualTo(ApiFile.write(plain.api()).replace("dialect c\n", "dialect c-translated\n"));
        assertThat(translated.comments()).isNotEmpty().isEqualTo(plain.comments());
    }

    @Test
    void theReportNamesTheHeaderAndTheLine() throws IOException {
        write("lib/parts.h", """
                struct tally { _Atomic int hits; };

                #define HIT(t) (++(t)->hits)
                static int forgotten(void);
                """);

        bind(write("lib/demo.h", "#include \"parts.h\"\n" + ONLY_C + "double _Complex spin(void);\n"));

        assertThat(report().lines())
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("demo.h:3: spin", "_Complex"),
                        line -> assertThat(line).contains("parts.h:3: HIT", "atomic"),
                        line -> assertThat(line).contains("parts.h:4: forgotten", "no body"));
    }

    @Test
    void aStructThatCppCannotDeclareKeepsItsSize() throws IOException {
        Path program = write("Check.java", """
                public class Check {
                    public static void main(String[] args) {
                        var outer = new demo.outer().after(7);
                        if (demo.global.demo.after(outer) != 7 || outer.sizeof() != 24) throw new AssertionError();
                    }
                }
                """);

        bind(write("demo.h", """
                struct odd { char tag; union { double odd; int other; }; };
                struct outer { struct odd first; int after; };
                static inline int after(const struct outer* o) { return o->after; }
                static inline double by_value(struct outer o) { return o.first.odd; }
                """), "--run", program);

        assertThat(report().lines())
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("demo.h:1: odd", "fields are left out"),
                        line -> assertThat(line).contains("demo.h:4: by_value", "by value"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void whatOnlyClangSeesCostsOnlyItself() throws IOException {
        bind(write("demo.h", ONLY_C + "#ifdef __clang__\nstatic inline int fallback(void) { return 1; }\n#endif\n"));

        assertThat(report().lines()).singleElement().asString().contains("fallback", "does not compile");
    }

    @Test
    void aHeaderCanUseTheNamesOfGnuExtensions() throws IOException {
        bind(write("demo.h", "#include <string.h>\nstatic inline int memrchr(int n, int a[n]) { return n; }\n"));

        assertThat(folder.resolve("out/demo.api")).content().contains("memrchr(int, int[]");
    }

    static Stream<Platform> otherTargets() {
        return Platform.BASES.stream().filter(platform -> !platform.isHost());
    }

    /** The printed C++ asserts each size and offset, so that building is a check of the layouts. */
    @ParameterizedTest
    @MethodSource("otherTargets")
    @EnabledOnOs(OS.LINUX)
    @Tag("platforms")
    void buildsForAnotherTarget(Platform target) throws IOException {
        Require.toolchain(target);

        bind(Path.of("cases/c-translated-layouts/demo.h").toAbsolutePath(), "--platform", target.classifier());

        assertThat(report()).doesNotContain("left out", "does not compile");
    }

    @ParameterizedTest
    @ValueSource(strings = {"c-with-keywords", "c-edited", "c-with-bodies"})
    void aStoredApiOfAnEarlierDialectOpens(String dialect) throws IOException {
        String stored = Files.readString(Path.of("upgrades/c-with-bodies/demo.api"));

        assertThat(ApiFile.write(ApiFile.read(write("demo.api", stored.replace("c-with-bodies", dialect)))))
                .contains("dialect c-translated");
    }

    @Test
    void aStoredApiOfAnEarlierDialectBuildsWithoutAReading() throws IOException {
        Path stored = Path.of("upgrades/c-with-bodies");
        write("src/demo.h", Files.readString(stored.resolve("demo.h")));
        write(
                "demo.api",
                Files.readString(stored.resolve("demo.api"))
                        .replace("linux-x86_64", Platform.host().classifier()));
        write("src/demo.java", """
                import org.bytedeco.javacpp.annotation.*;

                @Properties(target = "demo", global = "demo.global.demo", value = @Platform(include = "demo.h"))
                public class demo {}
                """);
        String request = """
                {"presets": ["@/src/demo.java"], "apiDirectory": "@", "buildDirectory": "@/build",
                 "sourceDirectory": "@/sources", "nativeDirectory": "@/natives", "skipParser": true}
                """.replace("@", folder.toString().replace('\\', '/'));

        assertThat(Gatun.run("build-project", write("request.json", request)).output())
                .doesNotContain("could not be built");

        write("sources/Check.java", """
                import static demo.global.demo.*;

                public class Check {
                    public static void main(String[] args) {
                        demo.lock made = build(FLOOD);
                        System.out.println(made.upper()._new() + " " + made.water().level() + " " + DEPTH(made));
                    }
                }
                """);
        var runtime = RuntimeJars.locate(Platform.host());
        new JavaBuild(folder.resolve("javac"), runtime, 22)
                .compile(folder.resolve("sources"), folder.resolve("classes"));
        String classPath = String.join(
                File.pathSeparator,
                folder.resolve("classes").toString(),
                folder.resolve("natives").toString(),
                System.getProperty("java.class.path"));
        assertThat(Run.of(
                                List.of(Gatun.JAVA, "--enable-native-access=ALL-UNNAMED", "-cp", classPath, "Check"),
                                Map.of())
                        .output())
                .isEqualTo("5 50 50\n");
    }
}
