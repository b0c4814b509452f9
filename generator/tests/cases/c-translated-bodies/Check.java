import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) throws Exception {
        System.out.println(trace(2, new double[] {1, 2, 3, 4.5}) + " " + corner(2, 3, new int[] {1, 2, 3, 4, 5, 6}) + " " + first(new int[] {7}));
        System.out.println(unspecified() + " " + declared_twice(8) + " " + doubled(8) + " " + old_style(1, 2.5) + " " + implicit_int());
        System.out.println(only_inline(1) + " " + also_in_the_source(1) + " " + sum_of(3, 10, 20, 30));
        System.out.println(next_ticket() + " " + TICKET() + " " + next_ticket());

        visits(visits() + 10);
        depth(100);
        screen().width(1000);
        System.out.println(visit() + " " + visits() + " " + screen().height() + " " + shared_depth());
        Thread other = new Thread(() -> System.out.println(depth()));
        other.start();
        other.join();
        System.out.println(squares(3) + " " + half + " " + greeting + " " + (char) letters(2) + " " + favourite + " " + new_point(4).x());

        System.out.println(CHARACTER_SIZE + " " + BITS + " " + KIND + " " + ALIGNED + " " + SAME + " " + LEAST + " " + ORIGIN().y() + " " + IS_SMALL + " " + TIMES_SIZE(10));
        try {
            calls_nothing_real();
        } catch (dev.gatun.runtime.NativeUnavailableException e) {
            System.out.println("unavailable");
        }
    }
}
