package dev.gatun.runtime.internal.callbacks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.runtime.Callback;
import dev.gatun.runtime.glue.FakeShim;
import dev.gatun.runtime.glue.FakeShim.Thing;
import dev.gatun.runtime.glue.FunctionPointerType;
import dev.gatun.runtime.glue.Memory;
import dev.gatun.runtime.glue.NativeType;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.calls.Handle;
import dev.gatun.runtime.internal.calls.Handles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallbacksTest {
    private final FakeShim shim = new FakeShim();
    private final NativeType<Thing> type = shim.type(0);

    @Test
    void aHandleNamesItsObjectUntilItIsReleased() {
        List<Long> ids = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            ids.add(JavaEntry.register(shim.library.shim(), new Handle("object " + i)));
        }
        for (int i = 0; i < ids.size(); i++) {
            assertThat(Handles.get(ids.get(i))).isEqualTo("object " + i);
        }
        ids.forEach(Handles::release);
        assertThatThrownBy(() -> Handles.get(ids.getFirst())).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void anExceptionUnwindsAndArrivesAsItself() {
        IOException thrown = new IOException("checked");
        AtomicInteger calls = new AtomicInteger();

        assertThatThrownBy(() -> shim.loop(3, true, () -> {
                    calls.incrementAndGet();
                    throw Downcalls.<RuntimeException>rethrow(thrown);
                }))
                .isSameAs(thrown);
        assertThat(calls).hasValue(1);
    }

    @Test
    void whereNothingMayUnwindTheFirstExceptionWaitsForTheCallToReturn() {
        AtomicInteger calls = new AtomicInteger();

        assertThatThrownBy(() -> shim.loop(3, false, () -> {
                    throw new IllegalArgumentException("call " + calls.incrementAndGet());
                }))
                .hasMessage("call 1");
        assertThat(calls).hasValue(3);
        assertThat(CallbackThread.anyPutOff()).isFalse();
    }

    @Test
    void aCloseWaitsForTheCallUnlessTheCallbackMadeTheObject() {
        Thing outside = FakeShim.make(type);

        shim.loop(1, true, () -> {
            outside.close();
            assertThat(shim.destroyed).isEmpty();
            FakeShim.make(type).close();
            assertThat(shim.destroyed).hasSize(1);
        });
        assertThat(shim.destroyed).hasSize(2);
    }

    @Test
    void aLambdaKeepsItsStubUntilItsCallbackIsClosed() {
        AtomicLong occupant = new AtomicLong();
        int onlyStub = shim.thunk((_, before, after, _) -> occupant.compareAndSet(before, after) ? 0x1000 : 0);
        var pointers = new FunctionPointerType<>(shim.library, onlyStub, Runnable.class, (_, _, _) -> 0, _ -> null);

        try (Callback<Runnable> callback = Callback.of(() -> {})) {
            assertThat(pointers.pass(callback.get())).isEqualTo(0x1000);
            assertThat(pointers.pass(callback.get())).isEqualTo(0x1000);
            assertThat(pointers.take(0x1000)).isSameAs(callback.get());
            assertThatThrownBy(() -> pointers.pass(() -> {})).hasMessageContaining("Every stub for Runnable is in use");
        }
        assertThat(occupant).hasValue(0);
    }

    @Test
    void anEventLoopFreesWhatItClosesButNotItsOwnArgument() {
        Thing argument = FakeShim.make(type);
        long address = argument.address();
        Thing[] last = {argument};

        shim.loop(100, true, () -> {
            last[0].close();
            // Not this callback's own, by the time that it is closed.
            last[0] = FakeShim.make(type);
        });

        assertThat(shim.destroyed).hasSize(100);
        assertThat(shim.destroyed.indexOf(address)).isGreaterThan(90);
        assertThat(CallbackThread.anyPutOff()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEventLoopFreesNothingThatCppIsInside(boolean throughItsPointer) {
        List<Long> addresses = new ArrayList<>();
        List<Boolean> freedAtEachCallback = new ArrayList<>();
        Thing[] last = {FakeShim.make(type)};
        long loop = FakeShim.allocate(8);
        Memory.put64(shim.stack, loop);

        shim.loop(40, true, () -> {
            last[0].close();
            last[0] = FakeShim.make(type);
            addresses.add(last[0].address());
            long impl = FakeShim.allocate(8);
            Memory.put64(last[0].address(), loop);
            Memory.put64(last[0].address() + 8, impl);
            if (addresses.size() == 1) {
                Memory.put64(shim.stack + 8, throughItsPointer ? impl : last[0].address() + 16);
            } else if (addresses.size() == 20) {
                Memory.put64(shim.stack + 8, 0);
            }
            freedAtEachCallback.add(shim.destroyed.contains(addresses.getFirst()));
        });

        assertThat(freedAtEachCallback.indexOf(true)).isEqualTo(20);
        assertThat(shim.destroyed.indexOf(addresses.getFirst()))
                .as("the others that went before it")
                .isGreaterThan(10);
    }

    @Test
    void anObjectFromAnEarlierLoopWaitsForTheWholeOfTheNext() {
        List<Thing> things = new ArrayList<>(List.of(FakeShim.make(type)));
        shim.loop(10, true, () -> {
            things.getFirst().close();
            things.add(FakeShim.make(type));
        });
        things.removeFirst();

        shim.loop(10, true, () -> {
            things.removeFirst().close();
            assertThat(shim.destroyed).hasSize(1);
        });
        assertThat(shim.destroyed).hasSize(11);
    }

    @Test
    void aCloseInANestedCallbackWaitsOnlyForTheInnerCall() {
        shim.loop(1, true, () -> {
            Thing thing = FakeShim.make(type);
            shim.loop(1, true, () -> {
                thing.close();
                assertThat(shim.destroyed).isEmpty();
            });
            assertThat(shim.destroyed).hasSize(1);
        });
    }
}
