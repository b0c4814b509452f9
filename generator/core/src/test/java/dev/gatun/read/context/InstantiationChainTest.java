package dev.gatun.read.context;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InstantiationChainTest {
    @Test
    void aTemplateMayRepeatThreeTimes() {
        InstantiationChain twice =
                InstantiationChain.START.through("Box").through("List").through("Box");

        assertThat(twice.limitBefore("Box")).isEmpty();
        assertThat(twice.through("Box").limitBefore("Box")).get().asString().contains("Box through 3");
        assertThat(twice.through("Box").limitBefore("List")).isEmpty();
    }

    @Test
    void aChainOfDifferentTemplatesEndsAfterTwelve() {
        InstantiationChain chain = InstantiationChain.START;
        for (int i = 0; i < 12; i++) {
            assertThat(chain.limitBefore("T" + i)).isEmpty();
            chain = chain.through("T" + i);
        }

        assertThat(chain.limitBefore("Last")).get().asString().contains("chain of 12");
    }

    @Test
    void whatTwoDeductionsLedToFeedsNoThird() {
        InstantiationChain once = InstantiationChain.START.throughDeduction().through("Box");

        assertThat(once.allowsDeduction()).isTrue();
        assertThat(once.throughDeduction().allowsDeduction()).isFalse();
    }
}
