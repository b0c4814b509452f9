import static checks.Checks.show;
import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        show("short", () -> load("Gat\u00fan", new Options()));
        show("long", () -> load("Gat\u00fan", new Options(), null));
    }
}
