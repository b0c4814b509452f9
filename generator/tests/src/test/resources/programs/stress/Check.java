import demo.*;
import dev.gatun.runtime.NativeException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.bytedeco.javacpp.PointerScope;

import static demo.global.demo.*;

/** Virtual threads move between carriers at each yield, so state kept for a native thread would reach a stranger. */
public class Check {
    static final int THREADS = 1000, ROUNDS = 10;
    static final AtomicInteger ERRORS = new AtomicInteger();

    static final class Refusal extends RuntimeException {
        final int owner;

        Refusal(int owner) {
            this.owner = owner;
        }
    }

    public static void main(String[] a) throws Exception {
        Thread collector = new Thread(Check::collectUntilInterrupted);
        collector.setDaemon(true);
        collector.start();
        CountDownLatch start = new CountDownLatch(1);
        List<Future<?>> workers = new ArrayList<>();
        ExecutorService executor = threadPerTask();
        try {
            for (int thread = 0; thread < THREADS; thread++) {
                int first = thread * ROUNDS;
                workers.add(executor.submit(() -> {
                    start.await();
                    for (int id = first; id < first + ROUNDS; id++) {
                        exceptions(id);
                        lifetimes(id);
                    }
                    return null;
                }));
            }
            start.countDown();
        } finally {
            executor.shutdown();
        }
        for (Future<?> worker : workers) {
            worker.get();
        }
        for (int i = 0; i < 1200 && Token.freed(0) > 0; i++) {
            Thread.sleep(50);
        }
        collector.interrupt();
        System.out.println("errors that reached their own caller " + ERRORS);
        System.out.println("objects were made " + (Token.made() > THREADS * ROUNDS));
        System.out.println("never freed " + Token.freed(0));
        System.out.println("not freed exactly once " + (Token.made() - Token.freed(1)));
    }

    /** Java 17 has only platform threads. */
    static ExecutorService threadPerTask() throws ReflectiveOperationException {
        return Runtime.version().feature() < 21
                ? Executors.newCachedThreadPool()
                : (ExecutorService) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    }

    static void exceptions(int id) {
        Token token = new Token(id);
        expectNative(id, () -> fail(token, "call " + id));
        expectNative(id, () -> run_step(token, local -> {
            fail(local, "call " + id);
            return 0;
        }));
        expectRefusal(id, () -> run_step(token, local -> refuse(local.owner())));
        expectRefusal(id, () -> run_c_step(id, Check::refuse));
        expectRefusal(id, () -> run_step(token, local -> run_c_step(local.owner(), Check::refuse)));
        expectRefusal(id, () -> run_rule(new Rule() {
            @Override public int judge(Token judged) { return refuse(judged.owner()); }
        }, token));
        expect(id, run_c_step(id, owner -> owner));
    }

    static void lifetimes(int id) {
        Token borrowed = new Holder(id).token();
        Holder holder = new Holder(id);
        try (PointerScope scope = new PointerScope()) {
            holder.shared(new Token(id));
            Thread.yield();
        }
        Token closedInside = new Token(id);
        expect(id, run_step(closedInside, local -> {
            closedInside.close();
            return 0;
        }));
        Thread.yield();
        expect(id, consume(new Token(id)));
        expect(id, holder.shared().owner());
        expect(id, borrowed.owner());
        if (id % 50 == 0) {
            expect(id, run_on_thread(new Token(id), Token::owner));
        }
    }

    static int refuse(int owner) {
        throw new Refusal(owner);
    }

    static void expectNative(int id, Runnable call) {
        String message = thrown(NativeException.class, call).getMessage();
        expect("call " + id + " of " + id, message);
        ERRORS.incrementAndGet();
    }

    static void expectRefusal(int id, Runnable call) {
        expect(id, thrown(Refusal.class, call).owner);
        ERRORS.incrementAndGet();
    }

    static <E extends RuntimeException> E thrown(Class<E> expected, Runnable call) {
        Thread.yield();
        try {
            call.run();
        } catch (RuntimeException e) {
            if (!expected.isInstance(e)) {
                throw e;
            }
            return expected.cast(e);
        }
        throw new AssertionError("no " + expected.getSimpleName() + " was thrown");
    }

    static void expect(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + ", but got " + actual);
        }
    }

    static void collectUntilInterrupted() {
        try {
            while (true) {
                System.gc();
                Thread.sleep(25);
            }
        } catch (InterruptedException done) {
            Thread.currentThread().interrupt();
        }
    }
}
