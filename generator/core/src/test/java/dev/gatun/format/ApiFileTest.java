package dev.gatun.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.cpp.Builtin;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.model.Access;
import dev.gatun.model.Api;
import dev.gatun.model.Constant;
import dev.gatun.model.Expression;
import dev.gatun.model.Identifier;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.request.Dialect;
import dev.gatun.request.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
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
        assertThatThrownBy(() -> ApiFile.read(file)).hasMessageContaining("demo.api:8: this line is not UTF-8");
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

    @Property(seed = "1914", tries = 300)
    void aDamagedFileOfFormat1IsReadOrRefusedWithItsLine(
            @ForAll @IntRange(max = 99_999) int place, @ForAll @IntRange(min = 32, max = 126) int character)
            throws IOException {
        Path sample = Path.of("src/test/resources/formats/1.api");
        StringBuilder damaged = new StringBuilder(Files.readString(sample));
        damaged.setCharAt(place % damaged.length(), (char) character);
        try {
            assertThat(ApiFile.parse(damaged.toString(), "demo.api").entries())
                    .hasSameSizeAs(ApiFile.read(sample).entries());
        } catch (InputException e) {
            assertThat(e.getMessage()).containsPattern("^demo.api:\\d+: ");
        }
    }

    @Test
    void indentationAndEmptyLinesMeanNothing() {
        assertThat(ApiFile.parse(
                        TEXT.replace("\n\n", "\n").replace("\n    ", "\n\t").replace("\n  ", " \n"), "demo.api"))
                .isEqualTo(ApiFile.parse(TEXT, "demo.api"));
    }

    @Test
    void aNewDeclarationOnlyAddsLines() throws IOException {
        Api api = ApiFile.read(Path.of("src/test/resources/formats/2.api"));
        List<Api.Entry> more = new ArrayList<>(api.entries());
        more.add(new Api.Entry(function("also"), new TreeSet<>(api.platforms())));
        Api larger = new Api(api.name(), api.javaPackage(), api.globalClass(), api.readings(), more, api.unbound());

        assertThat(ApiFile.write(larger).lines())
                .containsSubsequence(ApiFile.write(api).lines().toList())
                .hasSize((int) ApiFile.write(api).lines().count() + 2);
    }

    @Test
    void aWindowsCheckoutReadsTheSame() {
        assertThat(ApiFile.parse("\uFEFF" + TEXT.replace("\n", "\r\n"), "demo.api"))
                .isEqualTo(ApiFile.parse(TEXT, "demo.api"));
    }

    @Test
    void aBrokenFileIsRefusedWithTheCause() {
        assertRefused(TEXT.replace("gatun-api 3", "gatun-api 4"), "demo.api:1: a newer Gatun", "Upgrade Gatun");
        assertRefused(TEXT.replace("  static", "<<<<<<< HEAD\n  static"), "demo.api:9: a merge", "-Dgatun.update");
        assertRefused(TEXT.replaceFirst("    add.*\n", "$0$0"), "demo.api:11: #add(int) is declared twice", "Restore");
        assertRefused(TEXT.substring(0, TEXT.length() - 10), "demo.api:10: the file is cut short", "Restore");
        assertRefused(
                TEXT.replace("add(int) ->", "add(short) ->"), "demo.api:10: no form line defines 'short'", "Restore");
        assertRefused("#include <zlib.h>", "demo.api:1: this is not an API file", "Restore");
    }

    @Test
    void anUpdateKeepsTheOtherPlatforms() {
        Api both = api("linux-x86_64", "motto", function("fork"))
                .updatedWith(api("windows-x86_64", "motto", function("spawn")));

        Api updated = both.updatedWith(api("linux-x86_64", "motto", function("spawn")));

        assertThat(ApiFile.write(both))
                .contains(
                        "constant MOTTO String \"motto\"\n",
                        "\"fork(int)\" (x) on(linux-x86_64)\n",
                        "\"spawn(int)\" (x) on(windows-x86_64)\n");
        assertThat(ApiFile.write(updated)).contains("\"spawn(int)\" (x)\n").doesNotContain("fork");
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
                new Api.Reading(platform, "0", Api.Reading.REVISION, Dialect.CPP, false),
                List.of(constant, function));
    }

    private static Method function(String name) {
        Scalar integer = new Scalar(Primitive.INT, Builtin.INT);
        return new Method(
                "",
                name,
                Method.Kind.STATIC,
                name + "(int)",
                null,
                List.of(new Parameter("x", integer)),
                integer,
                new Access.Evaluate(
                        new Expression.Global(List.of(), Identifier.of(name)).call(Expression.allArguments())),
                Set.of(Method.Flag.NOEXCEPT));
    }
}
