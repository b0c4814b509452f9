package dev.gatun.client;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class PropertyNamesTest {
    private final PropertyNames names = new PropertyNames(List.of("gatun.other", "gatun.update"));

    @Test
    void offersTheNearestName() {
        assertThatThrownBy(() -> names.check(List.of("gatun.udpate")))
                .isInstanceOf(BuildFailure.class)
                .hasMessageStartingWith("Unknown property 'gatun.udpate'. Did you mean 'gatun.update'?");
    }

    @Test
    void leavesKnownAndForeignNamesAlone() {
        assertThatCode(() -> names.check(List.of("gatun.update", "gatun.version", "skipTests")))
                .doesNotThrowAnyException();
    }
}
