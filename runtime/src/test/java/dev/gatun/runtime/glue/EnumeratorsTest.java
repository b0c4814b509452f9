package dev.gatun.runtime.glue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class EnumeratorsTest {
    private enum Level {
        HIGH(7),
        LOW(-1),
        DEFAULT(7);

        final int value;

        Level(int value) {
            this.value = value;
        }
    }

    private final Enumerators<Level> levels = new Enumerators<>(Level.values(), level -> level.value);

    @Test
    void theFirstConstantWithAValueStandsForIt() {
        assertThat(levels.of(7)).isEqualTo(Level.HIGH);
        assertThat(levels.of(-1)).isEqualTo(Level.LOW);
    }

    @Test
    void anUnlistedValueIsNamedWithItsEnum() {
        assertThatThrownBy(() -> levels.of(3)).hasMessageContainingAll("3", "Level");
    }
}
