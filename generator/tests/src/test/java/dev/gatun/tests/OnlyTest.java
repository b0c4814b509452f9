package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --only} binds what it names, and what that needs. */
class OnlyTest {
    @TempDir
    Path folder;

    private Run bind(String header, String... patterns) throws IOException {
        List<Object> arguments =
                new ArrayList<>(List.of("bind", Files.writeString(folder.resolve("demo.hpp"), header)));
        arguments.addAll(List.of("--package", "demo", "--name", "demo", "--out", folder.resolve("out")));
        Stream.of(patterns).forEach(pattern -> arguments.addAll(List.of("--only", pattern)));
        Run run = WarmGatun.run(arguments);
        run.output();
        return run;
    }

    private String api() throws IOException {
        return Files.readString(folder.resolve("out/demo.api"));
    }

    private String run(String statements) throws IOException {
        Path program = Files.writeString(folder.resolve("Main.java"), """
                import demo.*;
                import static demo.global.demo.*;
                public class Main { public static void main(String[] args) { %s } }
                """.formatted(statements));
        return Run.of(
                        List.of(
                                Gatun.JAVA,
                                "--enable-native-access=ALL-UNNAMED",
                                "-cp",
                                folder.resolve("out") + "/*",
                                program),
                        Map.of())
                .output();
    }

    @Test
    void classesComeWithTheirBasesOperatorsAndTheTypesOfTheirSignatures() throws IOException {
        Run run = bind("""
                #include <ostream>
                #define UNWANTED_MACRO 1
                namespace ui {
                struct Far { int unwanted_far() { return 0; } };
                struct Size { explicit Size(int w) : w(w) {} int width() const { return w; } Far far() { return {}; } int w; };
                enum class Align { left, right };
                struct Base { Size size() const { return Size(7); } };
                struct BoxLayout : Base { struct Slot { int get() { return 3; } }; int align(Align a) { return (int) a; } };
                struct GridLayout { int cells() const { return 9; } };
                inline std::ostream& operator<<(std::ostream& out, const GridLayout&) { return out << "grid"; }
                inline bool operator==(const GridLayout&, const Far&) { return false; }
                struct Window { Size area() { return Size(5); } Far unwanted_method() { return {}; } };
                template <class T> struct Pair { T one() { return 1; } Size two() { return Size(2); } };
                using Ints = Pair<int>;
                using UnwantedPair = Pair<char>;
                inline int unwanted_function() { return 0; }
                }
                """, "ui::*Layout", "ui::Window::area", "ui::Ints", "ui::Misspelt");

        assertThat(run("""
                BoxLayout box = new BoxLayout();
                System.out.print(box.size().width() + " " + box.align(Align.right) + " " + new BoxLayout.Slot().get() + " "
                        + new GridLayout() + " " + new Window().area().width() + " " + new Ints().two().width());
                """)).isEqualTo("7 1 3 grid 5 2");
        assertThat(api()).doesNotContainIgnoringCase("unwanted").doesNotContain("class Far");
        assertThat(run.stderr()).containsOnlyOnce("matches nothing").contains("ui::Misspelt matches nothing");
        assertThat(folder.resolve("out/demo.unbound.txt")).content().contains("other members of ui::Size", "--only");
    }

    @Test
    void aFlagThatTakesNoPatternSaysSo() throws IOException {
        Path header = Files.writeString(folder.resolve("demo.hpp"), "inline char* render_html() { return nullptr; }");

        Run run = WarmGatun.run(List.of(
                "bind",
                header,
                "--package",
                "demo",
                "--name",
                "demo",
                "--out",
                folder.resolve("out"),
                "--owned-text",
                "render_*"));

        assertThat(run.stderr()).contains("render_* matches nothing", "no pattern or list");
    }

    @Test
    void functionsOfCComeWithTheirStructsAndWhatFreesTheirHandles() throws IOException {
        bind("""
                typedef struct db_s db;
                typedef struct limits_s { int most; } db_limits;
                typedef struct { db_limits* limits; int flags; } db_options;
                typedef void (*unwanted_callback)(int);
                struct unwanted_s;
                enum { DB_OPEN_READ = 1, DB_OPEN_WRITE = 2 };
                #define DB_OPEN_ALL 3
                #define UNWANTED 4
                inline int open_now = 0;
                inline db* db_open(const db_options* options) { open_now += options->limits->most; return (db*) new int; }
                inline void db_close(db* it) { open_now = 0; delete (int*) it; }
                inline void unwanted_free(struct unwanted_s*) {}
                inline int db_unwanted(db*) { return 0; }
                """, "db_open", "DB_OPEN_*", "open_now");

        assertThat(run("""
                db_limits limits = new db_limits();
                limits.most(DB_OPEN_ALL + DB_OPEN_WRITE);
                db_options options = new db_options();
                options.limits(limits);
                try (db it = db_open(options)) { System.out.print(open_now()); }
                System.out.print(open_now());
                """)).isEqualTo("50");
        assertThat(api()).doesNotContainIgnoringCase("unwanted");
    }
}
