package dev.gatun.runtime.internal.lifetimes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.runtime.glue.FakeShim;
import dev.gatun.runtime.glue.FakeShim.Thing;
import dev.gatun.runtime.glue.Frame;
import dev.gatun.runtime.glue.Lifetimes;
import dev.gatun.runtime.glue.Memory;
import dev.gatun.runtime.glue.NativeType;
import java.lang.foreign.Arena;
import org.junit.jupiter.api.Test;

class BorrowsTest {
    private final FakeShim shim = new FakeShim();
    private final NativeType<Thing> type = shim.type(0);

    @Test
    void aBorrowOfABorrowEndsWithTheRootOwner() {
        Thing owner = FakeShim.make(type);
        Thing part = type.borrow(owner.address() + 8, owner);
        Thing inner = type.borrow(owner.address() + 16, part);

        part.close();
        assertThat(shim.destroyed).isEmpty();
        assertThat(type.at(inner)).isEqualTo(owner.address() + 16);

        owner.close();
        assertThatThrownBy(() -> type.at(inner)).hasMessageContaining("closed or resized");
    }

    @Test
    void aReferenceToTheReceiverIsTheReceiver() {
        try (Thing owner = FakeShim.make(type)) {
            assertThat(type.borrow(owner.address(), owner)).isSameAs(owner);
        }
    }

    @Test
    void aBorrowComesFromTheArgumentThatItLiesIn() {
        Thing receiver = FakeShim.make(type);
        Thing argument = FakeShim.make(type);
        Thing part = type.borrow(argument.address() + 8, receiver, argument);

        receiver.close();
        assertThat(type.at(part)).isEqualTo(argument.address() + 8);
        argument.close();
        assertThatThrownBy(() -> type.at(part)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void resizingEndsTheEarlierElementsOnly() {
        NativeType<Thing> vectors = shim.type(NativeType.RESIZABLE);
        try (Thing vector = FakeShim.make(vectors)) {
            long storage = FakeShim.allocate(FakeShim.SIZE);
            Thing before = vectors.borrow(storage, vector);
            Lifetimes.resized(vector);
            Thing after = vectors.borrow(storage, vector);

            assertThatThrownBy(() -> vectors.at(before)).hasMessageContaining("closed or resized");
            assertThat(vectors.at(after)).isEqualTo(storage);
        }
    }

    @Test
    void aViewEndsWithItsSegmentAndAMereReferrerDoesNot() {
        NativeType<Thing> handles = shim.type(NativeType.REFERS);
        Thing view;
        Thing referrer;
        try (Arena arena = Arena.ofConfined()) {
            view = Lifetimes.view(FakeShim.make(handles), arena.allocate(8));
            referrer = Lifetimes.refer(FakeShim.make(handles), arena.allocate(8));
        }
        assertThatThrownBy(() -> handles.at(view)).isInstanceOf(IllegalStateException.class);
        assertThat(handles.at(referrer)).isEqualTo(referrer.address());
    }

    @Test
    void aFieldKeepsItsValueUntilItIsOverwritten() {
        Thing holder = FakeShim.make(type);
        long first = setField(holder);
        setField(holder);

        assertThat(FakeShim.collectUntil(() -> !shim.destroyed.isEmpty())).isTrue();
        assertThat(shim.destroyed).containsExactly(first);
        holder.close();
    }

    private long setField(Thing holder) {
        Thing value = FakeShim.make(type);
        Lifetimes.setField(holder, "field", value);
        return value.address();
    }

    @Test
    void aDependentIsDestroyedBeforeWhatItWasMadeFrom() {
        long[] addresses = parentAndChild();

        assertThat(FakeShim.collectUntil(() -> shim.destroyed.size() == 2)).isTrue();
        assertThat(shim.destroyed).containsExactly(addresses[1], addresses[0]);
    }

    private long[] parentAndChild() {
        Thing parent = FakeShim.make(type);
        return new long[] {
            parent.address(), Lifetimes.refer(FakeShim.make(type), parent).address()
        };
    }

    @Test
    void closingDestroysTheTemporariesOfTheConstructor() {
        Thing thing = FakeShim.make(type);
        try (Frame frame = Frame.lasting()) {
            Memory.put64(frame.held(), shim.block(1));
            Lifetimes.refer(thing, frame);
        }
        assertThat(shim.blocks).hasSize(1);

        thing.close();
        assertThat(shim.blocks).isEmpty();
    }

    @Test
    void aHolderForgetsWhatWasClosed() {
        try (Thing holder = FakeShim.make(type)) {
            Thing open = FakeShim.make(type);
            Lifetimes.keep(holder, open);
            for (int i = 0; i < 10_000; i++) {
                try (Thing passing = FakeShim.make(type)) {
                    Lifetimes.keep(holder, passing);
                }
            }

            assertThat(Holder.of(holder).objects().size()).isLessThan(1000);
            assertThat(Holder.of(holder).objectAt(open.address())).isSameAs(open);
            assertThat(((Wrapper) holder).claim().links().needed())
                    .hasSizeLessThan(1000)
                    .contains(((Wrapper) open).claim().links());
        }
    }
}
