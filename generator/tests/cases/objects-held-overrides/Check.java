import demo.*;
import org.bytedeco.javacpp.IntPointer;

import static checks.Checks.attempt;
import static checks.Checks.collectUntil;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        protectedAndInheritedVirtuals();
        signatures();
        heldBySmartPointers();
        otherShapes();
    }

    static void protectedAndInheritedVirtuals() throws Exception {
        try (Plugin upper = new Upper(); Codec codec = new Codec(7) {
            @Override public String before() { return super.before() + "<"; }
            @Override public String transform(String input) { return input + priority(); }
        }) {
            show("protected", () -> upper.run("a"));
            show("super of a protected one", () -> codec.run("a"));
            show("not overridden", () -> exercise(upper));
        }
    }

    static void signatures() throws Exception {
        try (Plugin plugin = new Upper() {
            @Override public void handle(Message m) { m.text("java"); }
            @Override public void handle(IntPointer count) { count.put(4); }
            @Override public String label() { return "custom"; }
            @Override public String title() { return "titled"; }
            @Override public Message reply() {
                Message reply = super.reply();
                reply.text(reply.text() + "!");
                return reply;
            }
            @Override public int priority() { throw new ArithmeticException(); }
        }) {
            show("overridden", () -> exercise(plugin));
            attempt("noexcept", () -> rank(plugin));
            show("returned zero", () -> last_priority());
        }
    }

    static void heldBySmartPointers() throws Exception {
        Host host = new Host();
        host.share(new Upper());
        collectGarbage();
        show("shared", () -> host.run() + " " + host.run_on_thread());
        host.own(new Upper());
        show("replaced one is freed", () -> collectUntil(() -> Plugin.alive() == 1));
        collectGarbage();
        show("unique", () -> host.run());
        host.own(new Upper() {
            @Override public String before() { return super.before() + priority(); }
        });
        show("calls itself after the transfer", () -> host.run());
        try (Plugin plugin = new Upper()) {
            host.share(plugin);
        }
        show("closed by Java", () -> host.run());
        host.clear();
        new Upper();
        show("all freed", () -> collectUntil(() -> Plugin.alive() == 0));
        Factory factory = new Factory() {
            @Override public Plugin create() { return new Upper(); }
        };
        show("made by an override", () -> run_new(factory) + " " + Plugin.alive());
    }

    static void otherShapes() throws Exception {
        int[] written = {0};
        Pipe pipe = new Pipe() {
            @Override public int read() { return 11; }
            @Override public void write(int v) { written[0] = v; }
        };
        pump(pipe, pipe.asWritable());
        show("two interfaces", () -> written[0]);
        DoubleVisitor visitor = new DoubleVisitor() {
            @Override public double visit(double v) { return v / 4; }
        };
        show("private virtual of a template", () -> walk(visitor));
    }

    static class Upper extends Plugin {
        @Override public String transform(String input) { return input.toUpperCase(java.util.Locale.ROOT); }
    }

    static void collectGarbage() throws InterruptedException {
        for (int i = 0; i < 3; i++) {
            System.gc();
            Thread.sleep(30);
        }
    }
}
