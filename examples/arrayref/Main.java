import static shape.global.shape.element_count;
import static shape.global.shape.strides;

import dev.gatun.runtime.NativeException;
import java.util.Arrays;
import shape.LongArrayRef;
import shape.LongVector;

public class Main {
    public static void main(String[] args) {
        LongArrayRef shape = new LongArrayRef(new LongVector(2, 3, 4));
        System.out.println("elements: " + element_count(shape));
        System.out.println("strides: " + Arrays.toString(strides(shape).get()));
        try {
            element_count(new long[] {2, -1});
        } catch (NativeException e) {
            System.out.println(e.nativeType() + ": " + e.getMessage());
        }
    }
}
