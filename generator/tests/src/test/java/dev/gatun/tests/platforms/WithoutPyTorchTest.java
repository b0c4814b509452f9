package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("platforms")
class WithoutPyTorchTest {
    @ParameterizedTest
    @CsvSource({"windows-x86_64, MSVC", "linux-arm64, no binaries"})
    void aTargetThatCannotHaveItGetsOneLineAndNoModule(String platform, String reason) throws IOException {
        String log = Installation.generator()
                .run("validate", "-Djavacpp.platform=" + platform, "-Dlint.skip")
                .output();
        assertThat(log).contains("Gatun preset for zlib");
        assertThat(log.lines())
                .filteredOn(line -> line.contains("PyTorch"))
                .singleElement()
                .asString()
                .contains("Leaving out", reason);
    }
}
