package dev.gatun.request;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class CountdownTest {
    @Test
    void theTimeLeftFollowsThePaceSoFar() {
        List<String> states = new ArrayList<>();
        AtomicLong clock = new AtomicLong();
        Countdown files = new Countdown(states::add, "compiled", 10, "files", clock::get);
        for (int more : List.of(1, 7, 2)) {
            clock.addAndGet(Duration.ofSeconds(20L * more).toNanos());
            files.advance(more);
        }
        assertThat(states)
                .containsExactly(
                        "compiled 1 of 10 files, about 3 min left",
                        "compiled 8 of 10 files, about 40 s left",
                        "compiled 10 of 10 files");
    }
}
