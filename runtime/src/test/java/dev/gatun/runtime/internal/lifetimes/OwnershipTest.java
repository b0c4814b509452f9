package dev.gatun.runtime.internal.lifetimes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.runtime.glue.FakeShim;
import dev.gatun.runtime.glue.FakeShim.Thing;
import dev.gatun.runtime.glue.Frame;
import dev.gatun.runtime.glue.NativeType;
import dev.gatun.runtime.glue.Transfers;
import dev.gatun.runtime.internal.calls.Block;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerScope;
import org.junit.jupiter.api.Test;

class OwnershipTest {
    private final FakeShim shim = new FakeShim();
    private final NativeType<Thing> type = shim.type(0);

    @Test
    void closingDestroysOnceAndEndsTheObject() {
        Thing thing = FakeShim.make(type);
        long address = type.at(thing);

        IntStream.range(0, 8).parallel().forEach(_ -> thing.close());

        assertThat(shim.destroyed).containsExactly(address);
        assertThatThrownBy(() -> type.at(thing)).hasMessage("This Thing is closed");
    }

    @Test
    void nullIsAPointerButNotAReference() {
        assertThat(type.own(0)).isNull();
        assertThat(type.atOrNull(null)).isZero();
        assertThatThrownBy(() -> type.at(null)).isInstanceOf(NullPointerException.class);
    }

    @Test
    void theCollectorDestroysWhatIsDroppedUnlessItIsThreadBound() {
        FakeShim.make(shim.type(NativeType.THREAD_BOUND));
        long address = FakeShim.make(type).address();

        assertThat(FakeShim.collectUntil(() -> !shim.destroyed.isEmpty())).isTrue();
        assertThat(shim.destroyed).containsExactly(address);
    }

    @Test
    @SuppressWarnings("try")
    void aScopeClosesNewestFirstAndSparesWhatIsRetained() {
        long first;
        long second;
        Thing retained;
        try (PointerScope scope = new PointerScope()) {
            first = FakeShim.make(type).address();
            retained = FakeShim.make(type).retainReference();
            second = FakeShim.make(type).address();
        }
        assertThat(shim.destroyed).containsExactly(second, first);
        assertThat(retained.releaseReference()).isTrue();
    }

    @Test
    @SuppressWarnings({"try", "unchecked"})
    void aScopeForOtherClassesPassesAnObjectOutward() {
        try (PointerScope outer = new PointerScope()) {
            try (PointerScope inner = new PointerScope(IntPointer.class)) {
                FakeShim.make(type);
            }
            assertThat(shim.destroyed).isEmpty();
        }
        assertThat(shim.destroyed).hasSize(1);
    }

    @Test
    void aUniquePointerThatTakesAnObjectClosesItWithoutDestroying() {
        Thing thing = FakeShim.make(type);
        try (Frame frame = Frame.open()) {
            Block.setWord(Transfers.unique(frame, type, thing), 0, 0);
        }
        thing.close();

        assertThat(shim.destroyed).isEmpty();
        assertThatThrownBy(() -> type.at(thing)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void anObjectThatAFailedCallDidNotTakeStaysJavas() {
        Thing thing = FakeShim.make(type);
        try (Frame frame = Frame.open()) {
            Transfers.unique(frame, type, thing);
        }
        thing.close();

        assertThat(shim.destroyed).hasSize(1);
    }

    @Test
    void aSharedObjectCannotBecomeUnique() {
        try (Thing thing = FakeShim.make(type);
                Frame frame = Frame.open()) {
            assertThat(Block.word(Transfers.shared(frame, type, thing), 0)).isEqualTo(thing.address());
            assertThatThrownBy(() -> Transfers.unique(frame, type, thing)).hasMessageContaining("another owner");
        }
        assertThat(shim.destroyed).hasSize(1);
    }

    @Test
    void anObjectIsAdoptedOnce() {
        Thing borrowed = type.borrow(FakeShim.allocate(FakeShim.SIZE), null);
        Thing owner = type.adopt(borrowed);

        assertThatThrownBy(() -> type.adopt(borrowed)).hasMessageContaining("Java owns it already");
        owner.close();
        assertThat(shim.destroyed).hasSize(1);
        assertThatThrownBy(() -> type.at(borrowed)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    @SuppressWarnings("try")
    void destructorsThatThrowLeaveNoScopeOpen() {
        shim.destructor = _ -> shim.fail(0, "std::runtime_error", "failure " + shim.destroyed.size(), 0);

        assertThatThrownBy(() -> {
                    try (PointerScope scope = new PointerScope()) {
                        IntStream.range(0, 3).forEach(_ -> FakeShim.make(type));
                    }
                })
                .hasMessage("failure 0")
                .satisfies(e -> assertThat(e.getSuppressed()).hasSize(2));
        assertThat(shim.destroyed).hasSize(3);
        assertThat(PointerScope.getInnerScope()).isNull();
    }

    @Test
    @SuppressWarnings("try")
    void aCloseThatThrowsInsideAScopeSparesTheRestOfIt() {
        try (PointerScope scope = new PointerScope()) {
            FakeShim.make(type);
            shim.destructor = _ -> shim.fail(0, "std::runtime_error", "failure", 0);
            assertThatThrownBy(FakeShim.make(type)::close).hasMessage("failure");
            shim.destructor = _ -> {};
            assertThat(shim.destroyed).hasSize(1);
        }
    }

    @Test
    void waitingForTheReaperRunsNoDestructorAndKeepsAnInterrupt() {
        Set<String> threads = ConcurrentHashMap.newKeySet();
        shim.destructor = _ -> threads.add(Thread.currentThread().getName());
        IntStream.range(0, 200).forEach(_ -> FakeShim.make(type));

        System.gc();
        Thread.currentThread().interrupt();
        Reaper.await();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(FakeShim.collectUntil(() -> shim.destroyed.size() == 200)).isTrue();
        assertThat(threads).containsExactly("Gatun reaper");
    }
}
