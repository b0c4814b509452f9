import static checks.Checks.show;
import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        show("by members", () -> twice(new Lock()) + " " + twice(new Flight()));
        show("by name", () -> count_nodes(new RouteGraph()) + " " + label(new RouteGraph(), "nodes: "));

        Settings settings = new Settings();
        show("out", () -> find_int(settings, "year") + 1 + " " + find_string(settings, "year").length());
        show("in", () -> find_or(settings, "year", 0.5) + " " + find_or(settings, "name", "Gatun"));

        IntOption depth = new IntOption(1);
        depth.parse("26");
        show("holders", () -> depth.get() + " " + new StringOption("lake").get() + " " + new DoubleOption(0.5).get());

        show("printed", () -> new Transit().time(new Hours(8)));
        show("alias", () -> new week().days());
        show("macros", () -> CLEARED().code() + " " + LAST_SIDE);

        var held = flight();
        show("pointers", () -> lift_of(held) + " " + (owners_of(held) > 1) + " " + held.access().lift());
    }
}
