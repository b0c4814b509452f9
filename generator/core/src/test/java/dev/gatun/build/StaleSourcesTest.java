package dev.gatun.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StaleSourcesTest {
    private static final Map<String, String> EARLIER = Map.of(
            "A.java", "class A { static final int MOST = 1; int size() { return 1; } }",
            "B.java", "class B { int of(A a) { return a.size(); } }",
            "C.java", "class C extends A { long grow() { return 1; } }",
            "D.java", "class D {}");

    private static Set<String> after(String before, String now) throws IOException {
        Map<String, String> sources = new HashMap<>(EARLIER);
        sources.computeIfPresent("A.java", (_, text) -> text.replace(before, now));
        return StaleSources.among(sources, EARLIER);
    }

    @Test
    void aBodyReachesOnlyItsOwnSource() throws IOException {
        assertThat(after("return 1", "return 2")).containsExactly("A.java");
    }

    @Test
    void aSignatureReachesWhatHasItsName() throws IOException {
        assertThat(after("int size", "short size")).containsExactly("A.java", "B.java");
        assertThat(after("int size", "long grow() { return 0; } int size")).containsExactly("A.java", "C.java");
    }

    @Test
    void aConstantOrABaseReachesAll() throws IOException {
        assertThat(after("MOST = 1", "MOST = 2")).isEqualTo(EARLIER.keySet());
        assertThat(after("class A", "class A extends D")).isEqualTo(EARLIER.keySet());
    }
}
