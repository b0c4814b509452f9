import static demo.global.demo.*;

import demo.*;
import org.bytedeco.javacpp.Pointer;

public class Check {
    public static void main(String[] args) {
        for (Pointer each : new Pointer[] {new around(), new counters(), new spaced(), new wide(), new loose(), new tight(),
                new partly(), new halved(), new flags(), new holder(), new either(), new exotic(), new sized()}) {
            System.out.print(each.sizeof() + " ");
        }
        System.out.println(LARGEST + " " + HUGE_ONE + " " + MINUS + " " + WIDTH);

        spaced swapped = swap(new spaced().x(1.5f).y(2.5f));
        System.out.println(swapped.x() + " " + swapped.y() + " " + after_gap(new around().after(3)));
        counters counted = new counters().hits(4).total(10);
        System.out.println(bump(counted) + " " + counted.hits());
        System.out.println(wide_value(new wide().value(5)) + " " + loose_value(new loose().value(6)));
        System.out.println(tight_sum(new tight().value(100).low(7).high(1 << 29)) + " " + partly_sum(new partly().value(1).real(0.5)));
        halved half = new halved().real(0.25).whole(20);
        half.inner().i(3);
        System.out.println(halved_sum(half) + " " + flags_sum(new flags().on(true).size(LARGEST).level(-3).other(TINY)));
        exotic odd = new exotic().last(8);
        odd.when().tv_sec(60);
        System.out.println(holder_sum(new holder().sum(7)) + " " + exotic_sum(odd));
    }
}
