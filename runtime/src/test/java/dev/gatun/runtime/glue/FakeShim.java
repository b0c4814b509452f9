package dev.gatun.runtime.glue;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.Host;
import dev.gatun.runtime.internal.callbacks.UpcallTarget;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.calls.Handles;
import dev.gatun.runtime.internal.calls.Shim;
import dev.gatun.runtime.internal.loading.Choice;
import dev.gatun.runtime.internal.loading.NativeJar;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** A shim whose thunks are Java lambdas, so that the runtime is tested with no C++ compiler. */
public final class FakeShim {
    public static final int SIZE = 64;

    /** A lambda that throws ends the JVM, so tests assert outside them. */
    public interface Thunk {
        long call(long thread, long a, long b, long c);
    }

    /** Stands for a generated class. */
    public static class Thing extends NativeObject {
        Thing(NativeType<?> type) {
            super(type);
        }
    }

    /** The addresses of the objects that were destroyed, in order. */
    public final List<Long> destroyed = new CopyOnWriteArrayList<>();

    /** The blocks that were handed out, and not yet released. */
    public final Set<Long> blocks = ConcurrentHashMap.newKeySet();

    /** Runs in each destructor, and may call {@link #fail}. */
    public volatile LongConsumer destructor = _ -> {};

    /** Stands for the frames of the C++ that calls back. It has {@link #SIZE} bytes. */
    public final long stack = allocate(SIZE);

    public final Library library = new Library(new Shim(
            new Choice(new NativeJar(FakeShim.class, "/fake/", "fake", Host.PLATFORM), 0, ""),
            allocate(8 * 200) + 8 * 6));

    private final Map<Long, Long> failures = new ConcurrentHashMap<>();
    private final long release = stub((_, block, _, _) -> blocks.remove(block) ? 0 : 1);
    private volatile long upcallStub;
    private int slots;

    public FakeShim() {
        set(Shim.TAKE_FAILURE, stub((thread, _, _, _) -> {
            Long failure = failures.remove(thread);
            return failure == null ? 0 : failure;
        }));
        set(Shim.CONNECT, stub((_, upcall, _, _) -> {
            upcallStub = upcall;
            return 0;
        }));
        set(Shim.OTHER_HOLDERS, stub((_, _, _, _) -> 0));
        set(Shim.SHARE, stub((_, object, destroy, _) -> {
            long share = block(1, object);
            Memory.put64(share, stub((_, _, _, _) -> Downcalls.narrow(destroy, object, 0, 0)));
            return share;
        }));
    }

    /** Returns the slot of a new entry of the table. */
    public int entry(long word) {
        set(slots, word);
        return slots++;
    }

    public int thunk(Thunk thunk) {
        return entry(stub(thunk));
    }

    public NativeType<Thing> type(int traits) {
        long destroy = stub((thread, address, _, _) -> {
            destructor.accept(address);
            destroyed.add(address);
            return failures.containsKey(thread) ? Shim.FAILED : 0;
        });
        int slot = entry(SIZE);
        entry(0);
        entry(destroy);
        entry(destroy);
        entry(0);
        return new NativeType<>(library, slot, Thing.class, null, traits, Thing::new);
    }

    public static Thing make(NativeType<Thing> type) {
        return type.own(allocate(SIZE));
    }

    public long block(long count, long... words) {
        long block = allocate(Block.PAYLOAD + 8L * words.length);
        Memory.put64(block, release);
        Memory.put64(block + Block.COUNT, count);
        for (int i = 0; i < words.length; i++) {
            Block.setWord(block, i, words[i]);
        }
        blocks.add(block);
        return block;
    }

    public long text(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        long block = block(bytes.length, new long[bytes.length / 8 + 1]);
        Element.BYTE.write(bytes, block + Block.PAYLOAD);
        return block;
    }

    /** Files a failure of a kind of {@code gatun::Fault}, and returns the word that says so. */
    public long fail(int fault, String type, String message, long handle) {
        failures.put(Thread.currentThread().threadId(), block(1, fault, text(type), text(message), handle));
        return Shim.FAILED;
    }

    /** Calls a handle's first method as C++ would, and returns what the thunk around that would. */
    public long callBack(long handle, boolean mayUnwind) {
        long call = allocate(64);
        long limits = allocate(24);
        Memory.put64(limits, stack);
        Memory.put64(limits + 8, SIZE);
        Memory.put64(call + 48, limits);
        Memory.put64(call + 56, stack);
        Memory.put64(call, handle);
        Memory.put64(call + 16, mayUnwind ? 1 : 0);
        long result = Entry.call(upcallStub, call);
        long thrown = Memory.get64(call + 24);
        return thrown == 0 ? result : fail(1, "", "", thrown);
    }

    /** Makes a call from Java, as generated code does, in which C++ calls {@code callback} so many times. */
    public void loop(int times, boolean mayUnwind, Runnable callback) {
        long handle = UpcallTarget.register(library.shim(), callback, (Dispatcher<Runnable>) (target, _, _) -> {
            target.run();
            return 0;
        });
        long thunk = stub((_, _, _, _) -> {
            long result = 0;
            for (int i = 0; i < times && result == 0; i++) {
                result = callBack(handle, mayUnwind);
            }
            return result;
        });
        try {
            library.shim().checked(Downcalls.narrow(thunk, 0, 0, 0));
        } finally {
            Handles.release(handle);
            Calls.done();
        }
    }

    public static long allocate(long bytes) {
        return Arena.global().allocate(bytes, 16).address();
    }

    /** Collects until {@code done}, and returns whether that came about. */
    public static boolean collectUntil(BooleanSupplier done) {
        long deadline = System.nanoTime() + Duration.ofSeconds(20).toNanos();
        while (!done.getAsBoolean() && System.nanoTime() < deadline) {
            System.gc();
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
        return done.getAsBoolean();
    }

    private void set(int slot, long word) {
        Memory.put64(library.shim().table() + 8L * slot, word);
    }

    private static long stub(Thunk thunk) {
        FunctionDescriptor shape = words(4);
        try {
            var call = MethodHandles.lookup().findVirtual(Thunk.class, "call", shape.toMethodType());
            return Linker.nativeLinker()
                    .upcallStub(call.bindTo(thunk), shape, Arena.global())
                    .address();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("call", e);
        }
    }

    private static FunctionDescriptor words(int count) {
        return FunctionDescriptor.of(
                JAVA_LONG, Collections.nCopies(count, JAVA_LONG).toArray(MemoryLayout[]::new));
    }

    private static final class Entry {
        private static final MethodHandle CALL = Linker.nativeLinker().downcallHandle(words(1));

        static long call(long entry, long call) {
            try {
                return (long) CALL.invokeExact(MemorySegment.ofAddress(entry), call);
            } catch (Throwable e) {
                throw new AssertionError(e);
            }
        }
    }
}
