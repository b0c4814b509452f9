import static demo.global.demo.*;

import demo.*;
import java.util.function.IntSupplier;

public class Check {
    static void attempt(IntSupplier call) {
        try {
            System.out.println(call.getAsInt());
        } catch (NullPointerException refused) {
            System.out.println(refused.getMessage());
        }
    }

    public static void main(String[] args) {
        Lock lock = new Lock();
        attempt(() -> lock.above(null, new Lock().level(9)));
        attempt(() -> lock.above(null, null));
        attempt(() -> Lock.of(lock, null));
        attempt(() -> Lock.of(null, null));
        attempt(() -> berth(new Ship()));
        attempt(() -> length((String) null, "Ancon"));
        attempt(() -> length((String) null, (String) null));
        attempt(() -> sum(new int[] {1}, 0, new int[] {2}));
        attempt(() -> sum(new int[] {1}, 0, (int[]) null));
        attempt(() -> run(step -> step + 1));
        attempt(() -> run(null));
    }
}
