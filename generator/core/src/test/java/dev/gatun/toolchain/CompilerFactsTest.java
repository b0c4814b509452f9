package dev.gatun.toolchain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CompilerFactsTest {
    @Test
    void readsWhatClangPrints() {
        CompilerFacts facts = CompilerFacts.parse("clang++", """
                Apple clang version 15.0.0 (clang-1500.3.9.4)
                Target: arm64-apple-darwin23.4.0
                 "/x/clang" -cc1 -triple arm64 -D ONE=1 -D "TWO=\\"a b\\"" -DTHREE -x c++ -
                #include "..." search starts here:
                #include <...> search starts here:
                 /sdk/bin/../include
                 /sdk/Frameworks (framework directory)
                End of search list.
                """);

        assertThat(facts.isClang()).isTrue();
        assertThat(facts.triple()).isEqualTo("arm64-apple-darwin23.4.0");
        assertThat(facts.defines()).containsExactly("ONE=1", "TWO=\"a b\"", "THREE");
        assertThat(facts.includePath()).containsExactly(Path.of("/sdk/include").toAbsolutePath());
        assertThat(facts.frameworkPath())
                .containsExactly(Path.of("/sdk/Frameworks").toAbsolutePath());
    }

    @Test
    void refusesAProgramThatIsNoCompiler() {
        assertThatThrownBy(() -> CompilerFacts.parse("true", "")).hasMessageContaining("`true` is not a C++ compiler");
    }

    @Test
    void flagsAreSplitAtSpacesOutsideQuotesAndNotExpanded() {
        Environment environment = new Environment(Map.of("CXXFLAGS", " -I\"a b\"  '-DX=$HOME \"y\"' -g"));

        assertThat(environment.words("CXXFLAGS")).containsExactly("-Ia b", "-DX=$HOME \"y\"", "-g");
    }
}
