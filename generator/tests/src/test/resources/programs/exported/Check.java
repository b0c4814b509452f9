import static demo.global.demo.*;

import demo.*;
import org.bytedeco.javacpp.LongPointer;

public class Check {
    public static void main(String[] args) {
        IntMean whole = new IntMean();
        whole.add(1);
        whole.add(4);
        DoubleMean exact = new DoubleMean();
        exact.add(1);
        exact.add(4);
        System.out.println(whole.get() + " " + exact.get());
        LongMean wide = new LongMean();
        wide.add(1L << 40);
        System.out.println(wide.get());
        System.out.println(twice(21) + " " + twice(0.25) + " " + largest_short());
        LongPointer signed = new Source().data_long();
        LongPointer unsigned = new Source().data_ulong();
        System.out.println(signed.get() + " " + unsigned.get());
    }
}
