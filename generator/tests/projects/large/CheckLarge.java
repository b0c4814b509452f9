import static large.global.large.*;

import dev.gatun.runtime.NativeUnavailableException;
import large.*;

public class CheckLarge {
    public static void main(String[] args) {
        System.out.println("reached internal type: " + redeem(new Token()));
        System.out.println("preferred: " + make() + " " + core_make());
        System.out.println("view in a wrapper: " + maybe_length(new int[] {1, 2, 3}));
        System.out.println("number to optional: " + or_seven(2.5) + " " + or_seven(null));
        System.out.println("not the template: " + twice(4));
        System.out.println("variadic method: " + new Chain().forward(1, 2.0));
        System.out.println("shared_ptr as T&: " + is_set(new Chain()));
        System.out.println("short name: " + (nested().getClass().getSimpleName().length() <= 100));
        System.out.println("shards: " + f100() + " " + f1299() + " " + defined());
        try {
            never_defined();
        } catch (NativeUnavailableException e) {
            System.out.println("unavailable: " + e.getMessage().contains("core::never_defined"));
        }

        try (Leaf own = new Leaf();
                Leaf made = make_leaf()) {
            keep(own);
            keep(own);
            keep(made);
            System.out.println("counts: " + own.count() + " " + made.count());
        }
        System.out.println("alive while C++ counts them: " + Counted.alive());
        drop_all();
        System.out.println("alive afterwards: " + Counted.alive());
        try (Holder holder = new Holder()) {
            keep(holder.part());
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
    }
}
