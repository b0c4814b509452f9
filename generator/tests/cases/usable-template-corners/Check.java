import static checks.Checks.show;
import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        show("widths", () -> "" + width((byte) 1) + width((short) 1) + width(1) + width(1L) + width(1f) + width(1.0));
        show("kinds", () -> kind(1.5) + " " + kind("text"));
        show("no argument", () -> say("open"));
        show("one", () -> say("open", true) + ", " + say("open", 0.1f));
        show("two", () -> say("open", "since", 1914));
        show("member of an instance", () -> new Numbered().get_int(0) + ", " + new Numbered().describe("high"));
        show("key and value", () -> new Numbered().set("depth", 26));

        Canal canal = new Canal();
        var lock = canal.first();
        show("distance", () -> canal.past().subtract(lock));
        lock.increment().dereference().name("Paraiso");
        show("borrowed", () -> canal.locks().get(1).name());
        show("at the end", () -> lock.equals(canal.past()) + " " + lock.addPut(2).equals(canal.past()));
        show("back", () -> lock.decrement().dereference().name());
        show("map", () -> canal.lift("Gatun").increment().first() + " " + canal.lift("Gatun").second());
        show("list", () -> canal.lake().increment().dereference());
        show("indexed", () -> canal.data().getPointer(2).name());
        show("single", () -> new Lock().getPointer(1));
    }
}
