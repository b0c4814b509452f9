import demo.*;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

import static checks.Checks.collectUntil;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        signatures();
        lambdasLiveWhileHeld();
        exceptions();
        closingInsideACallback();
    }

    static void signatures() throws Exception {
        show("mutable reference", () -> edit(item -> item.value(8)));
        List<Item> given = new ArrayList<>();
        give((copy, shared, unique) -> given.addAll(List.of(copy, shared, unique)));
        show("values are owned", () -> given.stream().map(Item::value).toList());
        given.forEach(Item::close);
        show("result by value", () -> produce(() -> new Item(4)));
        show("null result", () -> produce(() -> null));
        show("unique result", () -> produce_unique(() -> new Item(5)));
        show("strings", () -> rewrite((in, note) -> in + note.append("d").length()));
        show("primitive reference", () -> count_into(n -> n.put(n.get() + 1)));
        show("continuation", () -> with_continuation(next -> next.call(2)));
        show("all freed", () -> collectUntil(() -> Item.alive() == 0));
    }

    static void lambdasLiveWhileHeld() throws Exception {
        try (Loop loop = new Loop()) {
            WeakReference<Handler> handler = install(loop, 1);
            collectGarbage();
            show("held", () -> loop.run(1) + " " + loop.get().call(1) + " " + loop.run_on_thread(2));
            loop.drop_on_thread();
            show("released", () -> collectUntil(() -> handler.refersTo(null)));
            loop.set(null);
            show("null is empty", () -> loop.has() + " " + loop.get());
            show("calling an empty one", () -> loop.run(1));
        }
        Handler[] fromCpp = {holding(6)};
        show("from C++", () -> fromCpp[0].call(0));
        show("throws", () -> fromCpp[0].call(-1));
        fromCpp[0] = null;
        show("is freed", () -> collectUntil(() -> Item.alive() == 0));
    }

    static void exceptions() throws Exception {
        RuntimeException failure = new IllegalArgumentException("refused");
        try (Loop loop = new Loop()) {
            loop.set(n -> {
                throw failure;
            });
            show("noexcept frame", () -> (thrown(() -> loop.run_noexcept(1)) == failure) + " " + Loop.finished());
            show("caught in C++", () -> loop.run_catching());
            show("translated in C++", () -> thrown(loop::run_translating).getMessage());
            show("through two levels", () -> thrown(() -> edit(item -> loop.run(1))) == failure);
            AtomicReference<Throwable> uncaught = new AtomicReference<>();
            Thread.setDefaultUncaughtExceptionHandler((thread, e) -> uncaught.set(e));
            show("no Java caller", () -> loop.run_on_thread(1) + " " + (uncaught.get() == failure));
            loop.set(n -> {
                throw new AssertionError("an Error too");
            });
            show("Error", () -> messageOfError(() -> loop.run(1)));
        }
        show("unwound", () -> Item.alive());
    }

    static void closingInsideACallback() throws Exception {
        Loop loop = new Loop();
        int[] aliveInside = {0};
        loop.set(n -> {
            loop.close();
            aliveInside[0] = Item.alive();
            return n;
        });
        show("receiver", () -> loop.run(1) + " " + aliveInside[0] + " " + Item.alive());
        Item argument = new Item(7);
        show("argument", () -> use_after(argument, argument::close) + " " + Item.alive());
        Item outer = new Item(8);
        show("from a nested callback", () -> use_after(outer, () -> edit(item -> outer.close())) + " " + Item.alive());
        show("unreferenced argument", () -> use_after(new Item(9), System::gc));
    }

    static WeakReference<Handler> install(Loop loop, int addend) {
        Handler handler = n -> n + addend;
        loop.set(handler);
        return new WeakReference<>(handler);
    }

    static String messageOfError(Runnable action) {
        try {
            action.run();
            return "nothing thrown";
        } catch (AssertionError e) {
            return e.getMessage();
        }
    }

    static RuntimeException thrown(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            return e;
        }
        return null;
    }

    static void collectGarbage() throws InterruptedException {
        for (int i = 0; i < 3; i++) {
            System.gc();
            Thread.sleep(30);
        }
    }
}
