package dev.gatun.pipeline;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.format.ApiFile;
import dev.gatun.model.Api;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharedPackagesTest {
    @Test
    void twoPresetsMayNotGenerateOneClass() throws Exception {
        Api zlib = ApiFile.read(Path.of("../../presets/zlib/zlib.api"));
        Api twin = new Api("twin", zlib.javaPackage(), "twin.global.twin", zlib.readings(), zlib.entries());
        Api apart = new Api("apart", "apart", "apart.global.apart", zlib.readings(), zlib.entries());

        assertThatCode(() -> SharedPackages.requireDistinctTypes(List.of(zlib, apart)))
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> SharedPackages.requireDistinctTypes(List.of(zlib, twin)))
                .hasMessageContaining("the presets zlib and twin both generate dev.gatun.zlib.");
    }
}
