package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The same on Java 17. */
@Tag("platforms")
class FaultsThroughJniTest extends FaultsTest {
    @Override
    Path launcher() {
        return Require.java(17);
    }

    /** Here a thread keeps the loader of the code that made it, so only the fresh start can be asked for. */
    @Test
    @Override
    void aDroppedLoaderIsCollectedAndTheNextStartsAfresh() {
        assertThat(fault("loaders").output().lines().filter(line -> line.startsWith("ticket")))
                .containsExactly("ticket 1, length 3", "ticket 1, length 3");
    }
}
