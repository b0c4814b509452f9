package portable;

import dev.gatun.runtime.NativeUnavailableException;
import java.util.function.Supplier;
import portable.global.lib;

public class Main {
    public static void main(String[] args) {
        print(() -> lib.kind(-5L));
        print(() -> lib.kind_longlong(1L << 40));
        print(() -> lib.width(7));
        print(() -> lib.width(1L << 40));
        print(() -> lib.kind(1L << 40));
        print(() -> lib.direct_flag() != 0 && lib.loaded_objects() > 1);
    }

    private static void print(Supplier<Object> call) {
        try {
            System.out.println(call.get());
        } catch (ArithmeticException e) {
            System.out.println("does not fit");
        } catch (NativeUnavailableException e) {
            System.out.println("unavailable: " + e.getMessage());
        }
    }
}
