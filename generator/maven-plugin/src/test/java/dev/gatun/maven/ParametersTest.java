package dev.gatun.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users' POMs and command lines name these, so none may be renamed or removed. */
class ParametersTest {
    @ParameterizedTest
    @CsvSource({
        "platform, ${javacpp.platform}",
        "extension, ${javacpp.platform.extension}",
        "cuda, ${gatun.cuda}",
        "update, ${gatun.update}",
        "acceptBreaking, ${gatun.acceptBreaking}",
        "skipParser, ${javacpp.parser.skip}",
        "skipCompiler, ${javacpp.compiler.skip}",
        "presets, ''",
        "includePaths, ''",
        "linkPaths, ''",
        "apiDirectory, ''",
        "nativeDirectory, ''"
    })
    void theDescriptorHasIt(String name, String property) {
        assertThat(Path.of("target/classes/META-INF/maven/plugin.xml"))
                .content()
                .contains("<name>" + name + "</name>", property.isEmpty() ? name : property + "</" + name + ">");
    }
}
