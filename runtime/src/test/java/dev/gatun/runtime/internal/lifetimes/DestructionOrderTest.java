package dev.gatun.runtime.internal.lifetimes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.runtime.glue.FakeShim;
import dev.gatun.runtime.glue.FakeShim.Thing;
import dev.gatun.runtime.glue.Lifetimes;
import dev.gatun.runtime.glue.Memory;
import dev.gatun.runtime.glue.NativeType;
import dev.gatun.runtime.glue.Pointers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.bytedeco.javacpp.BytePointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DestructionOrderTest {
    private static final int OBJECTS = 60;

    private final FakeShim shim = new FakeShim();
    private final NativeType<Thing> type = shim.type(0);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void inARandomGraphDependentsGoFirstAndInACycleTheNewest(int seed) {
        boolean[][] needs = new boolean[OBJECTS][OBJECTS];
        List<Long> addresses = makeAndDrop(new Random(seed), 20 * seed, needs);
        for (int via = 0; via < OBJECTS; via++) {
            for (boolean[] from : needs) {
                for (int to = 0; to < OBJECTS; to++) {
                    from[to] |= from[via] && needs[via][to];
                }
            }
        }

        assertThat(FakeShim.collectUntil(() -> shim.destroyed.size() >= OBJECTS))
                .isTrue();
        assertThat(shim.destroyed).containsExactlyInAnyOrderElementsOf(addresses);
        for (int a = 0; a < OBJECTS; a++) {
            for (int b = 0; b < OBJECTS; b++) {
                if (needs[a][b] && (!needs[b][a] || a > b)) {
                    assertThat(shim.destroyed).containsSubsequence(addresses.get(a), addresses.get(b));
                }
            }
        }
    }

    private List<Long> makeAndDrop(Random random, int edges, boolean[][] needs) {
        List<Thing> things =
                Stream.generate(() -> FakeShim.make(type)).limit(OBJECTS).toList();
        for (int i = 0; i < edges; i++) {
            int from = random.nextInt(OBJECTS);
            int to = random.nextInt(OBJECTS);
            needs[from][to] = true;
            if (random.nextBoolean()) {
                Lifetimes.keep(things.get(from), things.get(to));
            } else {
                Lifetimes.setField(things.get(from), "field" + i, things.get(random.nextInt(OBJECTS)));
                Lifetimes.setField(things.get(from), "field" + i, things.get(to));
            }
        }
        return things.stream().map(Thing::address).toList();
    }

    @Test
    void aLongChainGoesFromItsEnd() {
        List<Long> addresses = new ArrayList<>();
        Thing last = null;
        for (int i = 0; i < 5_000; i++) {
            last = Lifetimes.refer(FakeShim.make(type), last);
            addresses.add(last.address());
        }
        last.close();

        assertThat(FakeShim.collectUntil(() -> shim.destroyed.size() == addresses.size()))
                .isTrue();
        assertThat(shim.destroyed).isEqualTo(addresses.reversed());
    }

    @Test
    void aCopyStillNeedsWhatTheOriginalHasOverwritten() {
        Thing original = FakeShim.make(type);
        long value = storeNew(original);
        Thing copy = Lifetimes.copy(FakeShim.make(type), original);
        Lifetimes.setField(original, "field", (Object) null);
        long witness = FakeShim.make(type).address();

        assertThat(FakeShim.collectUntil(() -> shim.destroyed.contains(witness)))
                .isTrue();
        Reaper.await();
        assertThat(shim.destroyed).doesNotContain(value);
        copy.close();
        assertThat(FakeShim.collectUntil(() -> shim.destroyed.contains(value))).isTrue();
        original.close();
    }

    private long storeNew(Thing holder) {
        Thing value = FakeShim.make(type);
        Lifetimes.setField(holder, "field", value);
        return value.address();
    }

    @Test
    void anObjectThatStoresAnAddressInsideItselfIsCollected() {
        storeOwnAddress(FakeShim.make(type));

        assertThat(FakeShim.collectUntil(() -> !shim.destroyed.isEmpty())).isTrue();
    }

    private static void storeOwnAddress(Thing thing) {
        Lifetimes.setField(thing, "cursor", Pointers.borrow(thing.address() + 8, BytePointer::new, thing));
    }

    @Test
    void aValueKeepsAnotherOfItsClassOnlyIfItPointsIntoIt() {
        NativeType<Thing> values = shim.type(NativeType.REFERS);
        Thing first = FakeShim.make(values);
        Thing pointing = FakeShim.make(values);
        Memory.put64(pointing.address() + 3, first.address() + 16);

        assertThat(sourcesOf(Lifetimes.refer(FakeShim.make(values), first))).isEmpty();
        Lifetimes.refer(pointing, first);
        assertThat(sourcesOf(Lifetimes.refer(FakeShim.make(values), pointing)))
                .extracting(Source::target)
                .containsExactly(first);
    }

    private static Source[] sourcesOf(Wrapper object) {
        return object.sources();
    }

    /** A thread that has made very many objects orders them in another way than one that has made few. */
    @ParameterizedTest
    @ValueSource(ints = {0, 100, 10_000})
    void inACycleTheNewestGoesFirstWhicheverThreadMadeIt(int madeBefore) throws InterruptedException {
        List<Long> addresses = ringAcrossThreads(madeBefore);

        assertThat(FakeShim.collectUntil(() -> shim.destroyed.size() == addresses.size()))
                .isTrue();
        assertThat(shim.destroyed).isEqualTo(addresses.reversed());
    }

    private List<Long> ringAcrossThreads(int madeBefore) throws InterruptedException {
        List<Thing> ring = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < madeBefore; j++) {
                Claim.ofBlock(this, shim.block(0)).free();
            }
            ring.add(FakeShim.make(type));
            Thread.ofPlatform().start(() -> ring.add(FakeShim.make(type))).join();
        }
        for (int i = 0; i < ring.size(); i++) {
            Lifetimes.keep(ring.get(i), ring.get((i + 1) % ring.size()));
        }
        return ring.stream().map(Thing::address).toList();
    }

    @Test
    void inACycleWhatHasNoDestructorGoesLast() {
        List<Long> addresses = pairWithATrivialNewer();

        assertThat(FakeShim.collectUntil(() -> shim.destroyed.size() == 2)).isTrue();
        assertThat(shim.destroyed).isEqualTo(addresses);
    }

    private List<Long> pairWithATrivialNewer() {
        Thing older = FakeShim.make(type);
        Thing newer = FakeShim.make(shim.type(NativeType.TRIVIAL));
        Lifetimes.keep(older, newer);
        Lifetimes.keep(newer, older);
        return List.of(older.address(), newer.address());
    }
}
