package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which headers are bound, and what a bind says of them. */
class HeaderScopeTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private List<Object> bind(Object... arguments) {
        return Stream.concat(
                        Stream.of("bind", "--package", "demo", "--name", "demo", "--out", folder.resolve("out")),
                        Stream.of(arguments))
                .toList();
    }

    private String report() throws IOException {
        return Files.readString(folder.resolve("out/demo.unbound.txt"));
    }

    @Test
    void gatunsOwnFilesAreNotReportedThoughTheyLieBelowTheHeader() throws IOException {
        Path header = write("demo.h", "int berth_count(void);\n");

        WarmGatun.run(bind(header, "--source", write("demo.c", "int berth_count(void) { return 4; }\n")))
                .output();

        assertThat(report()).isEmpty();
    }

    @Test
    void anOutputFolderThatIsNamedAfterTheHeaderBringsNothingIn() throws IOException {
        Path header = write("demo.hpp", "inline int one() { return 1; }\n");
        Path out = folder.resolve("demo-java");
        Run run = WarmGatun.run(List.of("bind", header, "--package", "demo", "--name", "demo", "--out", out));
        assertThat(run.output() + run.stderr()).contains("1 declarations bound, 0 not");
    }

    @Test
    void aHeaderInASystemRootBringsInWhatHasItsName() throws IOException {
        write("root/kit.hpp", "#include <kit/answer.hpp>\n#include <other.hpp>\n");
        write("root/kit/answer.hpp", "inline int answer() { return 42; }\n");
        write("root/other.hpp", "inline int stranger() { return 0; }\n");

        Gatun.run(
                        bind("kit.hpp"),
                        Map.of("CPLUS_INCLUDE_PATH", folder.resolve("root").toString()))
                .output();

        assertThat(folder.resolve("out/demo.api"))
                .content()
                .contains("answer()")
                .doesNotContain("stranger");
    }

    @Test
    void aFolderBringsInThoseWithItsFirstWord() throws IOException {
        Path header =
                write("root/kit_parser/parse.hpp", "#include <kit_model/gear.hpp>\n#include <kitchen/sink.hpp>\n");
        write("root/kit_model/gear.hpp", "inline int teeth() { return 42; }\n");
        write("root/kitchen/sink.hpp", "inline int stranger() { return 0; }\n");

        WarmGatun.run(bind(header, "-I", folder.resolve("root"))).output();

        assertThat(folder.resolve("out/demo.api")).content().contains("teeth()").doesNotContain("stranger");
    }

    @Test
    void anUmbrellaInASystemRootBringsInTheSiblingsThatItLists() throws IOException {
        write("root/kit", "#define KIT_H\nextern \"C\" {\n#include <tar.h>\n}\n#include <gear.hpp>\n");
        write("root/tar.h", "inline int of_posix() { return 0; }\n");
        write("root/gear.hpp", "#include <other.hpp>\ninline int teeth() { return 42; }\n");
        write("root/other.hpp", "inline int stranger() { return 0; }\n");

        Gatun.run(
                        bind("kit"),
                        Map.of("CPLUS_INCLUDE_PATH", folder.resolve("root").toString()))
                .output();

        assertThat(folder.resolve("out/demo.api")).content().contains("teeth()").doesNotContain("stranger", "of_posix");
    }

    @Test
    void oneLibraryOfACollectionDoesNotBringInTheOthers() throws IOException {
        StringBuilder own = new StringBuilder("inline int answer() { return 42; }\n");
        for (int i = 0; i < 8; i++) {
            write("all/lib" + i + ".hpp", "#include \"lib" + i + "/part.hpp\"\n");
            write("all/lib" + i + "/part.hpp", "inline int stranger" + i + "() { return 0; }\n");
            own.append("#include \"../lib").append(i).append(".hpp\"\n");
        }
        write("all/kit/answer.hpp", own.toString());

        WarmGatun.run(bind(write("all/kit.hpp", "#include \"kit/answer.hpp\"\n")))
                .output();

        assertThat(folder.resolve("out/demo.api"))
                .content()
                .contains("answer()")
                .doesNotContain("stranger");
    }

    @Test
    void whatAHeaderAddsToStdIsReportedAndAMacroThatOnlyRenamesIsNot() throws IOException {
        WarmGatun.run(bind(write("demo.hpp", """
                namespace std { template <class T> struct backported_cell { T held; }; }
                #define open_gate open_gate_v2
                inline int version() { return 3; }
                """))).output();

        assertThat(report().lines()).singleElement().asString().contains("std::backported_cell");
    }

    @Test
    void aBindThatYieldsNothingSaysHowToNameTheHeaders() throws IOException {
        write("far/real.hpp", "inline int real() { return 1; }\n");

        Run run = WarmGatun.run(bind(write("near/demo.hpp", "#include \"../far/real.hpp\"\n")));

        assertThat(run.output() + run.stderr()).contains("Nothing was bound", "name those");
    }

    @Test
    void aNameThatPointerAlsoHasIsForwardedAndDoxygenBecomesJavadoc() throws IOException {
        Run run = WarmGatun.run(bind(write("demo.hpp", """
                struct Body {
                    int position;
                    /**
                     * @brief Moves it by `step`.
                     * @code
                     * if (a < b)
                     *     body.move(1);
                     * @endcode
                     * @param step how far
                     * @return the new \\c position
                     */
                    int move(int step) { return position += step; }
                };
                """)));

        assertThat(run.exitCode()).isZero();
        assertThat(folder.resolve("out/src/demo/Body.java"))
                .content()
                .contains(
                        "Calls <code>_position</code>",
                        "* Moves it by <code>step</code>.",
                        "* if (a &lt; b)\n     *     body.move(1);",
                        "@param step how far",
                        "@return the new <code>position</code>");
    }

    @Test
    void cWithBodiesBindsThoughItsLibraryLacksAFunction() throws IOException {
        Path header = write("demo.h", """
                #include <stdlib.h>
                int present(void);
                int absent(void);
                static inline int* spare(void) { return malloc(sizeof(int)); }
                """);

        WarmGatun.run(bind(header, "--source", write("demo.c", "int present(void) { return 1; }\n")))
                .output();

        assertThat(report().lines()).singleElement().asString().contains("absent", "not in any linked library");
    }

    @Test
    void aFunctionThatJavaCannotUseIsNotCounted() throws IOException {
        Run run = WarmGatun.run(bind(write("demo.hpp", """
                class Key { Key(); Key(const Key&); };
                inline int unlock(const Key&) { return 1; }
                inline int knock() { return 0; }
                """)));

        assertThat(run.output() + run.stderr()).contains("Java can call 1 of the headers' 2");
    }
}
