package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A case's expected text is what its oracle prints: the same program in C++ or C, with no binding in between. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "the text is the same everywhere, so one compiler is enough")
@Execution(ExecutionMode.CONCURRENT)
class OraclesTest {
    static List<Case> cases() throws IOException {
        return Case.names().stream()
                .map(Case::new)
                .filter(test -> !test.oracle().isEmpty())
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void printsTheExpectedText(Case test, @TempDir Path temp) throws IOException {
        Path program = temp.resolve("oracle");
        List<Object> command = new ArrayList<>(List.of(Require.program("g++"), "-pthread", "-o", program));
        command.add("-std=" + test.standard());
        test.includeFolders().forEach(folder -> command.add("-I" + folder));
        for (Path source : test.oracle()) {
            command.addAll(List.of("-x", source.toString().endsWith(".c") ? "c" : "c++", source));
        }
        Run.of(command, Map.of()).output();

        assertThat(Run.of(List.of(program), Map.of()).output()).as(test.name()).isEqualTo(test.expected());
    }
}
