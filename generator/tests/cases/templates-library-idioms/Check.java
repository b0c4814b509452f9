import demo.*;
import java.util.ArrayList;

import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        moveOnlyTypes();
        results();
        incompleteArguments();
        iterators();
    }

    static void moveOnlyTypes() throws Exception {
        show("pimpl", () -> build_engine().power() + " " + new Engine(build_engine()).power());
        Garage garage = stocked();
        show("falsely copyable", () -> garage.engines().get(0).power() + " " + garage.by_bay().get(1).power());
        show("by value", () -> demolish(garage));
        show("immovable result", () -> pin(3).value());
        Pinned pinned = open_pinned();
        show("own deleter", () -> pinned.value() + " " + Closer.closed());
        pinned.close();
        show("which frees it", () -> Closer.closed());
    }

    static void results() throws Exception {
        EngineResult started = start(true);
        show("move-only value",
                () -> started.asBoolean() + " " + started.value().power() + " " + started.access().power());
        show("error", () -> start(false).error());
        show("primitive", () -> parse().value() + " " + new IntResult(5).value());
        show("specialised for void", () -> flush().ok());
    }

    static void incompleteArguments() throws Exception {
        UserId id = new UserId();
        show("tag", () -> next_user(id).value() + " " + id.lessThan(next_user(id)));
        show("instance that cannot exist", () -> is_empty(null));
    }

    static void iterators() throws Exception {
        Words words = new Words();
        words.prepend("world");
        words.prepend("hello");
        ArrayList<String> seen = new ArrayList<>();
        for (var it = words.begin(); it.notEquals(words.end()); it.increment()) {
            seen.add(it.multiply());
        }
        words.each(seen::add);
        show("walked twice", () -> seen);
        show("beside a standard iterator", () -> new Bag().items().size());
    }
}
