package dev.gatun.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.format.ApiFile;
import dev.gatun.map.PlatformMerger;
import dev.gatun.request.InputException;
import dev.gatun.request.JavaEdit;
import dev.gatun.request.JavaTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TailoringTest {
    private static String java(int release, JavaEdit... edits) throws IOException {
        var api = PlatformMerger.merge(ApiFile.read(Path.of("src/test/resources/formats/2.api")));
        return JavaEmitter.emit(api, Map.of(), new JavaTarget(List.of(edits), release, false, false))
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

    @ParameterizedTest
    @EnumSource
    void anEditThatFitsNothingIsAnError(JavaEdit.Kind kind) {
        assertThatThrownBy(() -> java(22, new JavaEdit(kind, "Misspelt", "a.B.c")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(kind.annotation(), "Misspelt");
    }
}
