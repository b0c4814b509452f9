package dev.gatun.runtime.internal.lifetimes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.runtime.internal.access.Management;
import org.junit.jupiter.api.Test;

class MemoryPressureTest {
    private static final long MB = 1 << 20;

    @Test
    void aSmallContainerCollectsBeforeItIsFull() {
        assertThat(MemoryPressure.threshold(0, 512 * MB)).isEqualTo(384 * MB);
        assertThat(MemoryPressure.threshold(200 * MB, 512 * MB)).isEqualTo(384 * MB);
        assertThat(MemoryPressure.threshold(470 * MB, 512 * MB)).isStrictlyBetween(480 * MB, 512 * MB);
    }

    @Test
    void aLargeMachineCollectsAfterAGigabyteOrADoubling() {
        assertThat(MemoryPressure.threshold(100 * MB, 65_536 * MB)).isEqualTo(1124 * MB);
        assertThat(MemoryPressure.threshold(4096 * MB, 65_536 * MB)).isEqualTo(8192 * MB);
    }

    @Test
    void theJvmKnowsHowMuchMemoryThereIs() {
        assertThat(Management.totalMemory()).isStrictlyBetween(64 * MB, Long.MAX_VALUE);
    }
}
