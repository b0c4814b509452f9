import static demo.global.demo.*;

import demo.*;
import java.util.Arrays;

public class Check {
    public static void main(String[] args) {
        float lent = Runtime.version().feature() >= 22 ? 1 : 0;
        float[] pointed = new float[3];
        float[] viewed = new float[100_000];
        float[] undeclared = new float[3];
        touch(pointed);
        touch_view(viewed);
        touch_undeclared(undeclared);
        System.out.println((pointed[0] == lent) + " " + (viewed[99_999] == lent) + " " + undeclared[0]);

        double[] y = {1, 2, 3};
        axpy(3, 2, new double[] {10, 20, 30}, y);
        System.out.println(Arrays.toString(y));

        int[] both = {1, 2, 3, 4};
        shift(both, both, 4);
        System.out.println(Arrays.toString(both));

        int[] out = {0};
        long mixed = mix(1, new byte[] {2}, 4, new short[] {8}, new boolean[] {true}, new int[] {16}, new long[] {32},
                new float[] {64}, out, 128);
        System.out.println(mixed + " " + out[0]);
        System.out.println(total(new int[] {1, 2, 3}, new int[] {4}) + " " + total(new int[0], (int[]) null));

        try {
            fail_after(out);
        } catch (RuntimeException e) {
            System.out.println(e.getMessage() + " " + out[0]);
        }
        System.out.println(new Sum(new int[] {1, 2, 3}, 3).plus(new int[] {10}));

        // Collections move the arrays between calls.
        double sum = 0;
        for (int i = 0; i < 200_000; i++) {
            double[] fresh = new double[100];
            double[] x = new double[100];
            x[99] = i;
            axpy(100, 1, x, fresh);
            sum += fresh[99];
        }
        System.out.println((long) sum);
    }
}
