import demo.*;
import java.util.Arrays;

import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) {
        System.out.println("mutex " + new Mutex().inner().getClass().getSimpleName());
        System.out.println("bytes " + Arrays.toString(invert(new byte[] {0, 15}).get()));
        System.out.println("noexcept pointer " + twice(x -> x * 3, 2));
    }
}
