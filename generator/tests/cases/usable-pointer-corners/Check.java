import static checks.Checks.show;
import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        Engine engine = GetBase().GetEngine(1);
        Session session = new Session();
        byte[] text = new byte[32];
        IntToIntCallback square = item -> item * item;
        show("version", () -> GetBase().Version());
        show("open", () -> engine.Open("a.db", session) + " " + session.isNull());
        show("variadic", () -> new String(text, 0, engine.Print(text, "%s %d", "lock", 3)));
        show("callback", () -> engine.Each(square, 3));
        show("present", () -> (engine.Open() != null) + " " + (engine.Missing() != null));
        show("missing", () -> engine.Missing(1));
        show("no interface", () -> Class.forName("demo.EngineOpenCallback"));

        Hooks hooks = new Hooks();
        HooksReadCallback read = (name, size) -> name.length() * size;
        hooks.read(read).ready(() -> 5).release(data -> System.out.println("released"));
        show("hooks", () -> use_hooks(hooks) + " " + hooks.read("ab", 3) + " " + hooks.ready().call());
        hooks.release(hooks);
        hooks.release(null);
        show("cleared", () -> hooks.release());

        Codec codec = new Codec().encode(value -> value + 1);
        show("plugin", () -> use_plugin(new Plugin().codec(() -> codec)));

        show("not loaded", () -> flush());
        load();
        show("loaded", () -> scale(new float[] {1, 4}, 2) + " " + flush() + " " + (scale() != null));
        show("looked up", () -> flush_fn.wrap(look_up("flush")).call() + " " + flush_fn.wrap(look_up("other")));
        show("from Java", () -> flush_fn.wrap((any_fn) () -> {}));

        DoubleToDoubleCallback doubling = x -> 2 * x;
        WideTestCallback seven = (a, b, c, d) -> 7;
        show("names", () -> twice(doubling) + " " + thrice(doubling) + " " + wide(seven) + " " + wider(seven));

        show("log", () -> log_info("%d ships", 3) + ", " + log_warn("%s", "late") + ", " + log_warn("plain"));
        show("check", () -> check("four") + " " + length_of("Gatun"));
        show("parts", () -> FIRST_TEXTURE_0 + " " + FIRST_TEXTURE_1 + " " + FIRST_TEXTURE_2);
        show("name taken", () -> CORNER_0);
    }
}
