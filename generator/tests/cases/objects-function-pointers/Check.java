import demo.*;
import dev.gatun.runtime.Callback;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.bytedeco.javacpp.IntPointer;

import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        signatures();
        pointersFromCpp();
        stubs();
        exceptions();
        runningOut();
    }

    static void signatures() throws Exception {
        show("null", () -> apply(null, 1));
        show("reference", () -> apply_reference(n -> n * 4));
        show("no typedef", () -> apply_unnamed((x, y) -> x * y));
        List<String> seen = new ArrayList<>();
        IntPointer context = new IntPointer(1);
        visit_fn visitor = (name, event, pointer) ->
                seen.add(name + " " + (event == null ? null : event.code()) + " " + (pointer != null));
        visit(visitor, context);
        show("pointers", () -> seen);
        judge_fn judge = (event, urgent, weight, stamp, level) -> {
            seen.set(0, event.code() + " " + urgent + " " + weight + " " + stamp + " " + level);
            return Verdict.Drop;
        };
        show("values", () -> dropped(judge) + " " + seen.get(0));
        make_fn make = n -> {
            Event event = new Event();
            event.code(n + 1);
            return event;
        };
        show("struct result", () -> made(make));
        show("string result", () -> named(n -> "number " + n));
        show("out parameter", () -> filled((out, count) -> out.put(count - 1, 9)));
    }

    static void pointersFromCpp() throws Exception {
        show("callable", () -> builtin(true).call(5) + " " + builtin(false));
        show("back by address", () -> is_builtin(builtin(true)));
        show("sentinels", () -> release_mode(EV_TRANSIENT()) + " " + release_mode(EV_STATIC()));
    }

    static void stubs() throws Exception {
        int base = 7;
        unary_fn plus = n -> n + base;
        show("cached", () -> address_of(plus) == address_of(plus));
        Hooks hooks = new Hooks();
        hooks.filter(n -> n + base);
        register_handler(n -> n * base);
        collectGarbage();
        show("outlive the call", () -> run_hooks(hooks) + " " + hooks.filter().call(1) + " " + fire(2));
        int[] total = {0};
        for (int i = 0; i < 5000; i++) {
            int addend = i % 2;
            try (Callback<unary_fn> callback = Callback.of(n -> n + addend)) {
                total[0] += apply(callback.get(), 0);
            }
        }
        show("reused after close", () -> total[0]);
    }

    static void exceptions() throws Exception {
        RuntimeException failure = new IllegalArgumentException("refused");
        unary_fn failing = n -> {
            throw failure;
        };
        show("thrown after the call", () -> (thrown(() -> sum_three(failing)) == failure) + " " + last_sum());
        show("and only once", () -> apply(n -> n, 3));
        show("nested", () -> apply(n -> thrown(() -> apply(failing, 0)) == failure ? 1 : 0, 0));
        AtomicReference<Throwable> uncaught = new AtomicReference<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, e) -> uncaught.set(e));
        show("native thread", () -> on_thread(n -> n + 1, 1));
        show("no Java caller", () -> on_thread(failing, 1) + " " + (uncaught.get() == failure));
    }

    static void runningOut() throws Exception {
        List<Callback<unary_fn>> open = new ArrayList<>();
        int[] wrong = {0};
        // There may be no limit; if there is one, reaching it must be an ordinary exception.
        thrown(() -> {
            while (open.size() < 3000) {
                int id = open.size();
                open.add(Callback.of(n -> id));
                wrong[0] += apply(open.get(id).get(), 0) == id ? 0 : 1;
            }
        });
        open.forEach(Callback::close);
        show("recovers", () -> wrong[0] + " " + apply(n -> n + open.size() * 0, 8));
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
