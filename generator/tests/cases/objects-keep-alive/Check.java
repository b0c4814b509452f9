import demo.*;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.stream.Stream;
import org.bytedeco.javacpp.IntPointer;

import static checks.Checks.collectUntil;
import static checks.Checks.overloads;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        constructorTemporaries();
        constructorArguments();
        pointerFields();
        sameObject();
        chainsDoNotGrow();
        elementsKeepTheirContainer();
        invalidation();
    }

    static void constructorTemporaries() throws Exception {
        String padding = "-".repeat(20);
        Parser parser = new Parser("a", padding, "c", new int[] {1, 4}, 2.0);
        new Parser("x", "y".repeat(20), "z", new int[] {9, 9}, 9.0).close();
        collectGarbage();
        show("kept", () -> parser.describe());
        IntSpan rest = rest_of(new int[] {1, 2, 3});
        rest_of(new int[] {7, 8, 9});
        collectGarbage();
        show("view of an array argument", () -> rest.get(1));
    }

    static void constructorArguments() throws Exception {
        Reader[] reader = {new Reader(new Buffer(3))};
        Window[] window = {new Window(all_of(new BufferVector(new Buffer(4), new Buffer(5))).from(1))};
        IntPointer[] cells = {new Buffer(6).cells()};
        collectUntil(() -> Buffer.alive() <= 4);
        collectGarbage();
        show("pointer", () -> reader[0].size());
        show("view of a view", () -> window[0].span().get(0).size());
        show("typed pointer result", () -> cells[0].get());
        show("alive", () -> Buffer.alive());
        reader[0] = null;
        window[0] = null;
        cells[0] = null;
        show("released", () -> collectUntil(() -> Buffer.alive() == 0));
    }

    static void pointerFields() throws Exception {
        Envelope envelope = new Envelope();
        envelope.request().body(new Buffer(7));
        envelope.request().path("/index");
        collectGarbage();
        show("kept by the root owner", () -> envelope.request().body().size() + " " + envelope.request().path());
        show("takes no array", () -> overloads(Request.class, "status").contains("(int[])"));
        envelope.request().body(null);
        show("until overwritten", () -> collectUntil(() -> Buffer.alive() == 0));
        Reference.reachabilityFence(envelope);
    }

    static void sameObject() throws Exception {
        try (Buffer small = new Buffer(1); Buffer large = new Buffer(2)) {
            show("receiver", () -> (small.self() == small) + " " + (small.self_pointer() == small));
            show("argument", () -> larger(small, large) == large);
        }
    }

    static void chainsDoNotGrow() throws Exception {
        Ring.Link link = new Ring().first().next();
        WeakReference<Ring.Link> early = new WeakReference<>(link);
        for (int i = 0; i < 100_000; i++) {
            link = link.next();
        }
        show("early link collected", () -> collectUntil(() -> early.refersTo(null)));
        Reference.reachabilityFence(link);
    }

    static void elementsKeepTheirContainer() throws Exception {
        Buffer[] held = {by_key().get(1), maybe().get(), numbered().second(), by_key().iterator().next().getValue()};
        collectGarbage();
        show("alive", () -> Stream.of(held).map(Buffer::size).toList());
        held[1].close();
        show("optional is owned", () -> Buffer.alive());
        Arrays.fill(held, null);
        show("released", () -> collectUntil(() -> Buffer.alive() == 0));
    }

    static void invalidation() throws Exception {
        BufferVector vector;
        try (Buffer buffer = new Buffer(1)) {
            vector = new BufferVector(buffer);
            Buffer element = vector.get(0);
            BufferSpan view = new BufferSpan(vector);
            vector.put(0, buffer);
            show("after put", () -> element.size() + " " + view.size());
            vector.push_back(buffer);
            show("element after growth", () -> element.size());
            show("view after growth", () -> view.get(0));
            vector.push_back(vector.get(0));
            show("appending its own element", () -> vector.get(2).size());
        }
        BufferSpan tail = all_of(vector).from(1);
        Buffer through = tail.get(0);
        through.close();
        show("closing a borrow frees nothing", () -> Buffer.alive() + " " + tail.get(0).size());
        vector.close();
        show("view after close", () -> tail.size());
        show("freed", () -> Buffer.alive());
    }

    static void collectGarbage() throws InterruptedException {
        for (int i = 0; i < 3; i++) {
            System.gc();
            Thread.sleep(30);
        }
    }
}
