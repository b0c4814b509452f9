import static demo.global.demo.*;

import demo.*;
import java.util.concurrent.atomic.AtomicReference;

public class Check {
    public static void main(String[] args) throws Exception {
        switch (System.getProperty("fault")) {
            case "race" -> race();
            case "ended" -> ended();
            case "unclosed" -> unclosed();
            case "pinned" -> pinned();
            case "assert" -> insist(0);
            case "terminate" -> give_up();
            default -> carrier();
        }
    }

    static void race() {
        Car car = new Car();
        System.out.println(car.drive(() -> elsewhere(car::close)));
        car.wheel().spin(() -> elsewhere(car::close));
        attempt(car::stall);
        car.wheel().size();
        elsewhere(car::close);
        System.out.println("closed " + car.isNull());
    }

    static void ended() {
        Car car = buy();
        Wheel wheel = car.wheel();
        sell(car);
        attempt(car::wheel);
        attempt(wheel::size);
    }

    static Car buy() {
        return new Car();
    }

    static void sell(Car car) {
        car.close();
    }

    static void unclosed() {
        for (int i = 0; i < 3; i++) buy();
        sell(new Car());
        scrap(new Car());
        new Wheel().close();
    }

    /** The threads can all meet only if closing has let go of the two carriers. */
    static void pinned() {
        var depths = new java.util.concurrent.ConcurrentSkipListSet<Integer>();
        var all = new java.util.concurrent.CountDownLatch(20);
        var met = new java.util.concurrent.atomic.AtomicInteger();
        try (var pool = java.util.concurrent.Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < 20; i++) {
                pool.submit(() -> {
                    try (Guard outer = new Guard(); Guard inner = new Guard()) {
                        Thread.sleep(5);
                        depths.add(inner.depth());
                    }
                    all.countDown();
                    return all.await(30, java.util.concurrent.TimeUnit.SECONDS) ? met.incrementAndGet() : 0;
                });
            }
        }
        System.out.println("depths " + depths + "\nall ran side by side: " + (met.get() == 20));
    }

    /** The scheduler has one carrier, so the main thread is the only other one. */
    static void carrier() throws InterruptedException {
        AtomicReference<Guard> made = new AtomicReference<>();
        Thread.startVirtualThread(() -> {
            new Guard().close();
            made.set(new Guard());
            Thread.yield();
            System.out.println("depth " + made.get().depth());
        }).join();
        attempt(made.get()::depth);
        attempt(made.get()::close);
        Thread.startVirtualThread(() -> attempt(made.get()::close)).join();
    }

    static void elsewhere(Runnable action) {
        try {
            Thread.ofPlatform().start(() -> attempt(action)).join();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("done");
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        } catch (RuntimeException e) {
            System.out.println("C++ threw");
        }
    }
}
