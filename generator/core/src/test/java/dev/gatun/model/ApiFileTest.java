package dev.gatun.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.request.Dialect;
import dev.gatun.request.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApiFileTest {
    private static final String TEXT = ApiFile.write(api("linux-x86_64", "motto", function("add")));

    @Property(seed = "1914", tries = 200)
    void anyStringSurvivesBeingSaved(@ForAll String value) {
        Api api = api("linux-x86_64", value, function("add"));
        String saved = new String(ApiFile.write(api).getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
        assertThat(ApiFile.parse(saved, "demo.api")).isEqualTo(api);
    }

    @Property(seed = "1914", tries = 200)
    void anyApiSurvivesBeingSaved(@ForAll long seed) {
        Api api = RandomApi.of(seed);
        String saved = new String(ApiFile.write(api).getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);

        assertThat(ApiFile.parse(saved, "demo.api")).isEqualTo(api);
        assertThat(ApiFile.write(ApiFile.parse(saved.replace("\n", "\r\n"), "demo.api")))
                .isEqualTo(saved);
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() {
        for (int length = 0; length < TEXT.strip().length(); length++) {
            String cut = TEXT.substring(0, length);
            assertRefused(
                    cut, "demo.api:" + Math.max(1, cut.strip().lines().count()) + ": the file is cut short", "Restore");
        }
    }

    @Test
    void utf16IsReadAndAnotherEncodingRefused(@TempDir Path folder) throws IOException {
        Api api = api("linux-x86_64", "café", function("add"));
        Path file = folder.resolve("demo.api");

        Files.writeString(file, "\uFEFF" + ApiFile.write(api), StandardCharsets.UTF_16LE);
        assertThat(ApiFile.read(file)).isEqualTo(api);

        Files.writeString(file, ApiFile.write(api), StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> ApiFile.read(file)).hasMessageContaining("demo.api:4: this line is not UTF-8");
    }

    @Property(seed = "1914", tries = 1000)
    void aDamagedFileIsReadOrRefusedWithItsLine(
            @ForAll @IntRange(max = 9999) int place, @ForAll @IntRange(max = 126) int character) {
        StringBuilder damaged = new StringBuilder(TEXT);
        damaged.setCharAt(place % TEXT.length(), (char) character);
        try {
            assertThat(ApiFile.parse(damaged.toString(), "demo.api").entries()).hasSize(2);
        } catch (InputException e) {
            assertThat(e.getMessage()).containsPattern("^demo.api:\\d+: ");
        }
    }

    @Test
    void aWindowsCheckoutReadsTheSame() {
        assertThat(ApiFile.parse("\uFEFF" + TEXT.replace("\n", "\r\n"), "demo.api"))
                .isEqualTo(ApiFile.parse(TEXT, "demo.api"));
    }

    @Test
    void aBrokenFileIsRefusedWithTheCause() {
        assertRefused(TEXT.replace("gatun-api 1", "gatun-api 2"), "demo.api:1: a newer Gatun", "Upgrade Gatun");
        assertRefused(TEXT.replace("#add", "<<<<<<< HEAD\n#add"), "demo.api:5: a merge", "-Dgatun.update");
        assertRefused(TEXT.replaceFirst("#add.*\n", "$0$0"), "demo.api:6: #add(int) is declared twice", "Restore");
        assertRefused(TEXT.substring(0, TEXT.length() - 30), "demo.api:5: the file is cut short", "Restore");
        assertRefused("#include <zlib.h>", "demo.api:1: this is not an API file", "Restore");
    }

    @Test
    void anUpdateKeepsTheOtherPlatforms() {
        Api both = api("linux-x86_64", "motto", function("fork"))
                .updatedWith(api("windows-x86_64", "motto", function("spawn")));

        Api updated = both.updatedWith(api("linux-x86_64", "motto", function("spawn")));

        assertThat(ApiFile.write(both))
                .contains(
                        "#MOTTO: String | all", "#fork(int): int | linux-x86_64", "#spawn(int): int | windows-x86_64");
        assertThat(ApiFile.write(updated)).contains("#spawn(int): int | all").doesNotContain("fork");
    }

    private static void assertRefused(String text, String message, String remedy) {
        assertThatThrownBy(() -> ApiFile.parse(text, "demo.api"))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message)
                .hasMessageContaining(remedy);
    }

    private static Api api(String platform, String motto, Method function) {
        Constant constant = new Constant("", "MOTTO", "MOTTO", null, motto, "", false);
        return Api.of(
                "demo",
                "demo",
                "demo.global.demo",
                new Api.Reading(platform, "0", Dialect.CPP, false),
                List.of(constant, function));
    }

    private static Method function(String name) {
        Scalar integer = new Scalar(Primitive.INT, "int");
        return new Method(
                "",
                name,
                Method.Kind.STATIC,
                name + "(int)",
                null,
                List.of(new Parameter("x", integer)),
                integer,
                new Access.Expression(name + "(@0)"),
                Set.of(Method.Flag.NOEXCEPT),
                null);
    }
}
