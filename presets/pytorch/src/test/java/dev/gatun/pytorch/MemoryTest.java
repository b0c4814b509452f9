package dev.gatun.pytorch;

import static dev.gatun.pytorch.global.torch.randn;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.LongSummaryStatistics;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerScope;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** A step makes some 35 KB of tensors that Java holds, so 100,000 that freed nothing would take over 3 GB. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class MemoryTest {
    private static final int STEPS = 100_000;
    private static final long MIB = 1 << 20;

    private final Net net = new Net();
    private final Tensor x = randn(new long[] {256, 4});
    private final Tensor y = x.sum(new long[] {1}, true).sin();
    private final SGD optimizer = new SGD(net.parameters(), 0.01);

    /** It comes first, since memory that the other test freed could hide a leak. */
    @Test
    @Order(1)
    void staysFlatInAScope() {
        LongSummaryStatistics resident = resident(() -> {
            try (PointerScope _ = new PointerScope()) {
                net.learn(optimizer, x, y);
            }
        });

        assertThat(resident.getMax() - resident.getMin()).isLessThan(24 * MIB);
    }

    @Test
    @Order(2)
    void staysBoundedWithNoScope() {
        LongSummaryStatistics resident = resident(() -> net.learn(optimizer, x, y));

        assertThat(resident.getMax()).isLessThan(Pointer.maxPhysicalBytes() + 128 * MIB);
    }

    /** Samples resident memory once the first fifth of the steps has warmed the JIT up. */
    private static LongSummaryStatistics resident(Runnable step) {
        LongSummaryStatistics resident = new LongSummaryStatistics();
        for (int i = 1; i <= STEPS; i++) {
            step.run();
            if (i >= STEPS / 5 && i % 500 == 0) {
                resident.accept(Pointer.physicalBytes());
            }
        }
        System.out.printf("Resident memory: %d to %d MiB%n", resident.getMin() / MIB, resident.getMax() / MIB);
        return resident;
    }
}
