package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.build.Javac;
import dev.gatun.cli.WarmGatun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A statement that C++ and JavaCPP would read differently, or an override that C++ could not call, does not compile. */
class RefusedCallsTest {
    @TempDir
    static Path folder;

    private static BoundProgram program;

    @BeforeAll
    static void bind() throws IOException {
        program = BoundProgram.bind(BoundProgram.resource("refused-calls"), folder.resolve("out"), Map.of());
    }

    @Test
    void eachHasASpellingThatSaysWhatIsMeant() throws IOException {
        assertThat(program.run(List.of(), Map.of()).output())
                .isEqualToNormalizingNewlines(program.source().expected());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new Parcel(parcel_shared())                                                   | ambiguous
            new DoubleVector(3)                                                           | no suitable constructor
            new Canvas(2, new float[2])                                                   | no suitable constructor
            new Spot(4)                                                                   | no suitable constructor
            new Gauge() { @Override public int read(int[] s, int channel) { return 1; } } | final
            new Gauge() { @Override public int read(IntPointer s) { return 1; } }         | final
            new Gauge() { @Override public void close() {} }                              | final
            """)
    void doesNotCompile(String expression, String error, @TempDir Path classes) throws IOException {
        Path source = Files.writeString(classes.resolve("Refused.java"), """
                import static demo.global.demo.*;
                import demo.*;
                import org.bytedeco.javacpp.*;
                class Refused { Object made = %s; }
                """.formatted(expression));
        assertThatThrownBy(
                        () -> Javac.compile(List.of(source), List.of(), program.classPath(classes), classes, List.of()))
                .hasMessageContaining(error);
    }

    @Test
    void aStructOfCHasNoCopyConstructorInAHeaderOfCpp(@TempDir Path other) throws IOException {
        Path header = Files.copy(program.source().header(), other.resolve("demo.hpp"));
        WarmGatun.run(List.of("bind", header, "--package", "demo", "--name", "demo", "--out", other.resolve("out")))
                .output();
        assertThat(PublicMembers.ofJar(other.resolve("out/demo.jar")))
                .filteredOn(line -> line.matches("demo.Parcel (new|copyOf).*"))
                .containsExactly("demo.Parcel copyOf(demo.Parcel)", "demo.Parcel new()");
    }
}
