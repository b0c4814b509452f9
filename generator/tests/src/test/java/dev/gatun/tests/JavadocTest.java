package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.emit.JavaEmitter;
import dev.gatun.map.Binding;
import dev.gatun.map.PlatformMerger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a header says of a declaration reaches the Javadoc. */
class JavadocTest {
    private static final String HEADER = """
            typedef struct Api {
                /** \\brief Runs the model.
                 *
                 * \\param[in] count How many inputs there are. This may
                 *     also be zero.
                 */
                int (*Run)(int count);
            } Api;

            /** @param bytes What has come in. */
            typedef void (*reader)(int bytes);

            /**
             * @param x,y A coordinate.
             * @param native Whether it is the screen's.
             * @param scale Its size.
             */
            inline void plot(int x, int y, bool native, int scale = 1) {}

            /** @width: As in gtk-doc. */
            inline void widen(int width) {}

            struct device_s;
            /** A graphics card. */
            typedef struct device_s* Device;
            typedef struct device_s device_t;
            typedef unsigned Flags;
            inline void reset(Device device, int times, Flags flags) {}
            """;

    private static Map<String, String> sources = Map.of();

    @BeforeAll
    static void read(@TempDir Path folder) throws IOException {
        Path header = Files.writeString(folder.resolve("demo.hpp"), HEADER);
        Binding binding = JavaSide.read(header, List.of(), List.of(), null, folder);
        sources = JavaEmitter.emit(PlatformMerger.merge(binding.api()), binding.comments());
    }

    @Test
    void aFunctionPointerKeepsWhatIsSaidOfItsParameters() {
        assertThat(sources.get("demo/Api.java"))
                .contains("@param count How many inputs there are. This may also be zero.")
                .contains("<code>count</code>: How many inputs there are.");
        assertThat(sources.get("demo/reader.java")).contains("@param bytes What has come in.");
    }

    @Test
    void everyWayToDescribeAParameterIsKept() {
        assertThat(sources.get("demo/global/demo.java"))
                .contains("@param x A coordinate.", "@param y A coordinate.")
                .contains("@param _native Whether it is the screen's.")
                .contains("@param scale Its size.", "<code>scale</code>: Its size.")
                .contains("@param width As in gtk-doc.");
    }

    @Test
    void typedefsShow() {
        assertThat(sources.get("demo/device_t.java"))
                .contains("A graphics card.", "also named <code>Device (a pointer), device_t</code>");
        assertThat(sources.get("demo/Api.java")).doesNotContain("also named");
        assertThat(sources.get("demo/global/demo.java")).contains("with <code>Device device, Flags flags</code>");
    }
}
