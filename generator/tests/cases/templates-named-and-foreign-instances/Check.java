import demo.*;

import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) {
        LongArrayRef shape = new LongArrayRef(new LongVector(2L, 3L));
        System.out.println("view from elsewhere " + rank(shape) + " " + shape.get(1) + " " + rank(new long[] {7}));
        System.out.println("zero " + zero_int());
        System.out.println("sample " + new Sample().read_float() + " " + new Sample().unit_string());
        System.out.println("slot " + new Tubes.Slot().volume());
        System.out.println("label " + print("acid"));
    }
}
