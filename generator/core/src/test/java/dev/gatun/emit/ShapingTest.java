package dev.gatun.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.additions.Additions;
import dev.gatun.additions.Shaping;
import dev.gatun.diff.ApiDiff;
import dev.gatun.diff.Change;
import dev.gatun.diff.TextReport;
import dev.gatun.format.ApiFile;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import dev.gatun.request.Dialect;
import dev.gatun.request.InputException;
import dev.gatun.request.JavaEdit;
import dev.gatun.request.JavaTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShapingTest {
    private static String java(int release, JavaEdit... edits) throws IOException {
        var api = PlatformMerger.merge(ApiFile.read(Path.of("src/test/resources/formats/2.api")));
        return JavaEmitter.emit(api, Map.of(), new JavaTarget(List.of(edits), release, false), new ArrayList<>())
                .entrySet()
                .stream()
                .filter(file -> file.getKey().endsWith(".java"))
                .toList()
                .toString();
    }

    @Test
    void javaBefore22HasNoSegments() throws IOException {
        assertThat(java(22)).contains("MemorySegment");
        assertThat(java(17)).doesNotContain("MemorySegment", "Pointers.address(");
    }

    @Test
    void aFileFromBeforeEditsWereStoredGetsThemFromThePresetAndTheDiffShowsTheirLoss() throws IOException {
        Path file = Path.of("src/test/resources/formats/2-usable.api");
        Api shaped = ApiFile.read(
                file,
                new Shaping(
                        List.of(
                                new JavaEdit(JavaEdit.Kind.VARARGS, "*[])", ""),
                                new JavaEdit(JavaEdit.Kind.MIXIN, "demo", "demo.helper.Functions")),
                        true));
        Api stored = ApiFile.parse(ApiFile.write(shaped), "demo.api");

        assertThat(JavaEmitter.emit(PlatformMerger.merge(stored), Map.of()).get("demo/global/demo.java"))
                .contains("class demo extends Functions");
        assertThat(TextReport.of(ApiDiff.of(stored, ApiFile.read(file))))
                .contains("supertype Functions", "it now takes only an array", "(Pointer)");
        assertThat(ApiDiff.of(ApiFile.read(file), stored).changes())
                .isNotEmpty()
                .noneMatch(Change::breaking);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "OMIT")
    void anEditThatFitsNothingIsAnError(JavaEdit.Kind kind) {
        assertThatThrownBy(() -> java(22, new JavaEdit(kind, "Misspelt", "a.B.c")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(kind.annotation(), "Misspelt");
    }

    @Test
    void soIsAnOmission() {
        Shaping shaping = new Shaping(List.of(new JavaEdit(JavaEdit.Kind.OMIT, "Misspelt", "")), false);
        Api api = Api.of(
                "demo",
                "demo",
                "demo.global.demo",
                new Api.Reading("linux-x86_64", "0", Api.Reading.REVISION, Dialect.CPP, false),
                List.of());

        assertThatThrownBy(() -> Additions.toReading(api, shaping, List.of(), List.of()))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("@Omits", "Misspelt");
    }
}
