import static demo.global.demo.*;

import demo.*;
import dev.gatun.runtime.Callback;

public class Check {
    static mix_fn adding(int more) {
        return (a, b, c, d, e, f, g, h, i, j) ->
                new Pair().first(a + b + c.first() + c.second() + d + e + f + g + h + i + j).second(more);
    }

    public static void main(String[] args) {
        int wrong = 0;
        for (int i = 0; i < 120_000; i++) {
            mix_fn lambda = adding(i);
            if (i == 1000) remember(lambda);
            else if (i % 100 != 0) ignore(lambda);
            if (i % 100 == 0 && mix(lambda) != 511.75 + i) wrong++;
        }
        for (int i = 0; i < 1000; i++) {
            try (Callback<mix_fn> closed = Callback.of(adding(-i))) {
                if (mix(closed.get()) != 511.75 - i) wrong++;
            }
        }
        System.out.println(wrong + " wrong, " + mix_remembered());
    }
}
