package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import dev.gatun.format.ApiFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the Java style stores and reports. The cases named {@code style-*} check its values. */
class JavaStyleTest {
    private static final String HEADER = """
            #include <stddef.h>
            typedef enum { LOCK_OK, LOCK_DRY } lock_status;
            typedef enum { LOCK_GATE_UPPER, LOCK_GATE_LOWER /* more */ } lock_gate;
            typedef enum { LOCK_VALVE_A = 1, LOCK_VALVE_B = 2, LOCK_VALVE_C = 4 /* valves */ } lock_valves;
            typedef struct lock_chamber { int depth; double level; } lock_chamber;
            static inline lock_status lock_chamber_get_size(const lock_chamber* c, int* out_depth, double* out_level) {
                *out_depth = c->depth;
                *out_level = c->level;
                return LOCK_OK;
            }
            static inline int lock_chamber_fill(lock_chamber* c, const double* levels, size_t count) { return c->level = levels[count - 1]; }
            static inline int lock_open(lock_gate gate, lock_valves valves) { return gate + valves; }
            """;

    @TempDir
    Path folder;

    private Run bind(String header, String... flags) throws IOException {
        Path file = Files.writeString(folder.resolve("demo.h"), header);
        return WarmGatun.run(Stream.<Object>concat(
                        Stream.of("bind", file, "--package", "demo", "--name", "demo", "--out", folder.resolve("out")),
                        Stream.of(flags))
                .toList());
    }

    private List<String> keys() throws IOException {
        return ApiFile.read(folder.resolve("out/demo.api")).entries().stream()
                .map(entry -> entry.declaration().key())
                .toList();
    }

    @Test
    void anUpgradeThatAddsRivalsRenamesNothing() throws IOException {
        bind(HEADER, "--style", "java").output();
        List<String> before = keys();
        Path old = Files.copy(folder.resolve("out/demo.api"), folder.resolve("old.api"));
        StringBuilder rivals = new StringBuilder("""
                typedef struct { int depth; } chamber;
                static inline int fill(lock_chamber* c, const double* levels, size_t count) { return c->depth + levels[count - 1]; }
                static inline int lock_get_size(const lock_chamber* c) { return c->depth; }
                static inline int LOCK_open(lock_gate gate, lock_valves valves) { return gate - valves; }
                """);
        for (int i = 0; i < 30; i++) {
            rivals.append("static inline int dam_part_%d(void) { return %d; }\n".formatted(i, i));
        }

        // The style comes from the file.
        bind(HEADER.replace("/* more */", ", LOCK_SPARE")
                                .replace("/* valves */", ", LOCK_VALVE_D = 5, LOCK_VALVE_E = 6")
                        + rivals)
                .output();

        assertThat(before).contains("Chamber#fill(double[])", "Chamber#getSize()");
        assertThat(keys()).containsAll(before).hasSizeGreaterThan(before.size() + 30);
        assertThat(Gatun.run("diff", old, folder.resolve("out/demo.api")).output())
                .contains("0 breaking");
    }

    @Test
    void theReportListsWhatWasInferredAndTheApiFileReadsBack() throws IOException {
        bind(HEADER, "--style", "java", "--status", "lock_open=nonnegative").output();
        Path api = folder.resolve("out/demo.api");

        assertThat(Files.readAllLines(folder.resolve("out/demo.style.txt")))
                .map(String::strip)
                .contains(
                        "Prefixes: lock",
                        "Status: success is 0",
                        "Valves is lock_valves",
                        "Success is not negative: lock_open",
                        "lock_chamber_fill: count of levels",
                        "lock_chamber_get_size: outDepth, outLevel");
        assertThat(api).content().isEqualTo(ApiFile.write(ApiFile.read(api)));
        assertThat(folder.resolve("out/src/demo/Chamber.java"))
                .content()
                .contains("lock_chamber_fill", "@NonNull ChamberSizeResult getSize()");
    }

    /** Each has the shape of a function of a real library, whose manual says that the number is of something else. */
    @Test
    void noLengthOrOutputIsGuessedWhereThatWouldLoseData() throws IOException {
        bind("""
                #include <stddef.h>
                typedef enum { LOCK_OK, LOCK_DRY } lock_status;
                typedef struct { int flags; } lock_opts;
                typedef struct lock_gate lock_gate;
                typedef void* lock_profile;
                static inline lock_status lock_batch(unsigned* count, const lock_opts* opts) { return LOCK_OK; }
                static inline lock_status lock_art(const char* key_type, unsigned key_size) { return LOCK_OK; }
                static inline lock_status lock_send_file(int fd, long* offset, size_t count) { return LOCK_OK; }
                static inline lock_status lock_trust(int id, lock_gate** gate_list, int gate_list_size) { return LOCK_OK; }
                static inline lock_status lock_formatter(lock_profile hProfile, unsigned nBytes) { return LOCK_OK; }
                static inline lock_status lock_intents(unsigned nMax, unsigned* codes, char** descriptions) { return LOCK_OK; }
                static inline lock_status lock_tag(unsigned char** p, const unsigned char* end, size_t* len) { return LOCK_OK; }
                static inline lock_status lock_set_metadata(int id, lock_gate** metadata, unsigned num_blocks) { return LOCK_OK; }
                static inline lock_status lock_swap_triples(unsigned char* tp, long n) { return LOCK_OK; }
                """, "--style", "java").output();

        assertThat(folder.resolve("out/demo.style.txt"))
                .content()
                .contains("9 are checked, 0 have lengths and 0 have outputs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --length | lock_chamber_fill=levels      | a pointer and then its count
            --output | lock_open=gate                | points to no number
            --status | lock_open=LOCK_FINE           | LOCK_FINE is no number, constant or function
            --plain  | lock_open=colours             | the rules are status, lengths, outputs, method
            """)
    void aWrongDirectiveSaysWhy(String flag, String value, String reason) throws IOException {
        Run run = bind(HEADER, "--style", "java", flag, value);

        assertThat(run.exitCode()).isNotZero();
        assertThat(run.stderr()).contains(reason);
    }
}
