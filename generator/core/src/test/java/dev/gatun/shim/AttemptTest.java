package dev.gatun.shim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.build.Outcome;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.Nothing;
import dev.gatun.emit.Shim;
import dev.gatun.model.Access;
import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import dev.gatun.request.InputException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttemptTest {
    private static final Map<String, List<String>> IDS =
            Map.of("a", List.of("a"), "b", List.of("b"), "need", List.of("b", "c"));
    private static final Shim ONE_UNIT = new Shim(Map.of("shim0.cpp", List.of()), Map.of(), IDS);
    private static final Shim SHARDED = new Shim(Map.of(Shim.SHARED_HEADER, List.of()), Map.of(), IDS);
    private static final Attempt FIRST = Attempt.first(false);
    private static final Outcome.DefinedTwice TWICE = new Outcome.DefinedTwice("multiple definition of `total'");

    private static Outcome.Rejected rejected(String message, String... ids) {
        return new Outcome.Rejected(List.of(new Outcome.ShimError(message, List.of(ids))), "log: " + message);
    }

    private static Outcome.Unresolved unresolved(String function, String... thunks) {
        return new Outcome.Unresolved(
                List.of(new Outcome.Symbol("_Z" + function, function + "()", Set.of(thunks), false)), Set.of());
    }

    private static Attempt withPlaceholder() {
        return FIRST.next(unresolved("f", "a"), SHARDED, false);
    }

    @Test
    void oneFunctionForAnotherInstructionSetTakesItsNamespaceAlong() {
        Map<String, List<Declaration>> users = Map.of(
                "gatun_t_a", List.of(function("lib::avx2::sum(int)")),
                "gatun_t_b", List.of(function("lib::avx2::Block::max()")),
                "gatun_t_c", List.of(function("lib::plain::sum(int)")),
                "gatun_t_d", List.of(function("lib::sum(int)")));
        Shim shim = new Shim(Map.of(), users, Map.of("a", List.of("gatun_t_a"), "d", List.of("gatun_t_d")));
        String mismatch = "inlining failed in call to 'always_inline' 'int %s': target specific option mismatch";

        assertThat(FIRST.next(rejected(mismatch.formatted("lib::avx2::sum(int)"), "a"), shim, false)
                        .dropped())
                .containsExactlyInAnyOrder("gatun_t_a", "gatun_t_b");
        assertThat(FIRST.next(rejected(mismatch.formatted("lib::sum(int)"), "d"), shim, false)
                        .dropped())
                .containsExactly("gatun_t_d");
        assertThat(FIRST.next(rejected("lib::avx2::sum(int) is deleted", "a"), shim, false)
                        .dropped())
                .containsExactly("gatun_t_a");
    }

    private static Declaration function(String cppName) {
        return new Method(
                "",
                "f",
                Method.Kind.STATIC,
                cppName,
                null,
                List.of(),
                new Nothing(),
                new Access.Restricted(),
                Set.of());
    }

    @Test
    void rejectedThunksAreDroppedAndKeepTheirFirstError() {
        Attempt second = FIRST.next(rejected("deleted", "b", "gatun_table"), ONE_UNIT, false);
        Attempt third = second.next(rejected("incomplete", "need"), ONE_UNIT, false);

        assertThat(second.dropped()).containsExactly("b");
        assertThat(third.dropped()).containsExactlyInAnyOrder("b", "c");
        assertThat(third.omitted())
                .isEqualTo(Map.of(
                        "b", new Unavailable(Unbound.Reason.DOES_NOT_COMPILE, "deleted"),
                        "c", new Unavailable(Unbound.Reason.DOES_NOT_COMPILE, "incomplete")));
        assertThat(FIRST).isEqualTo(Attempt.first(false));
    }

    @Test
    void aRejectionThatBlamesNothingNewEndsTheBuild() {
        Attempt second = FIRST.next(rejected("deleted", "a"), ONE_UNIT, false);

        assertThatThrownBy(() -> second.next(rejected("again", "a", "gatun_table"), ONE_UNIT, false))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("rejects the headers", "log: again");
    }

    @Test
    void oneUnitDropsTheThunksOfAMissingSymbol() {
        Attempt second = FIRST.next(unresolved("f", "a", "b"), ONE_UNIT, false);

        assertThat(second.dropped()).containsExactlyInAnyOrder("a", "b");
        assertThat(second.placeholders()).isEmpty();
        assertThat(second.omitted().values())
                .containsOnly(new Unavailable(Unbound.Reason.NOT_LINKED, "it needs f(), so calling it throws"));
    }

    @Test
    void shardsKeepThoseThunksAndLinkToPlaceholders() {
        Attempt third = FIRST.next(rejected("deleted", "b"), SHARDED, false).next(unresolved("f", "a"), SHARDED, false);

        assertThat(third.omitted().keySet()).containsExactly("b", "a");
        assertThat(third.dropped()).containsExactly("b");
        assertThat(third.placeholders()).containsExactly("_Zf");
    }

    @Test
    void howeverPlaceholdersFailTheirThunksAreDropped() {
        Attempt failed = withPlaceholder();

        assertThat(List.of(
                        failed.next(new InputException("TLS reference mismatches non-TLS definition")),
                        failed.next(rejected("no asm labels", "b"), SHARDED, false),
                        failed.next(TWICE, SHARDED, true),
                        failed.next(unresolved("f", "a"), SHARDED, false)))
                .containsOnly(new Attempt(failed.omitted(), Set.of("a"), Set.of(), false));
    }

    @Test
    void aSymbolThatIsMissingBesidePlaceholdersIsDroppedWithThem() {
        Attempt third = withPlaceholder().next(unresolved("g", "b"), SHARDED, false);

        assertThat(third.dropped()).containsExactlyInAnyOrder("a", "b");
        assertThat(third.placeholders()).isEmpty();
    }

    @Test
    void aSymbolThatIsStillMissingWithoutItsThunksEndsTheBuild() {
        Attempt second = FIRST.next(unresolved("f", "a"), ONE_UNIT, false);

        for (Shim shim : List.of(ONE_UNIT, SHARDED)) {
            assertThatThrownBy(() -> second.next(unresolved("f", "a"), shim, false))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll("No linked library defines", "f()");
        }
    }

    @Test
    void anErrorThatNoPlaceholderCausedIsPassedOn() {
        InputException error = new InputException("cannot link");

        assertThatThrownBy(() -> FIRST.next(error)).isSameAs(error);
    }

    @Test
    void shardsThatRepeatADefinitionBecomeOneUnit() {
        Attempt second = FIRST.next(rejected("deleted", "a"), SHARDED, true);

        assertThat(second.next(TWICE, SHARDED, true))
                .isEqualTo(new Attempt(second.omitted(), Set.of("a"), Set.of(), true));
    }

    @ParameterizedTest
    @CsvSource({"false, false, true", "false, true, false", "true, true, true"})
    void aSecondDefinitionThatOneUnitCannotMendEndsTheBuild(boolean together, boolean sharded, boolean headersDefine) {
        assertThatThrownBy(() -> Attempt.first(together).next(TWICE, sharded ? SHARDED : ONE_UNIT, headersDefine))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("defined more than once", "`total'");
    }
}
