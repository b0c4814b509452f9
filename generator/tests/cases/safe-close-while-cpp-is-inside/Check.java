import demo.*;
import java.util.function.Supplier;
import org.bytedeco.javacpp.Pointer;

import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) {
        closeWhileDraining(Connection::new);
        closeWhileDraining(Session::new);
    }

    // The loop is already running when the object is made, and every callback closes something.
    static void closeWhileDraining(Supplier<Pointer> open) {
        Message[] last = {new Message()};
        Pointer[] peer = {null};
        run_loop(stage -> {
            last[0].close();
            last[0] = new Message();
            if (peer[0] == null) peer[0] = open.get();
            if (stage == 1) peer[0].close();
        });
        System.out.println("late uses " + uses_after_destruction() + ", alive " + alive());
    }
}
