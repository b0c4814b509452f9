import demo.*;

import static demo.global.demo.*;

/** The heap is too small for a chain of a million objects. */
public class Check {
    public static void main(String[] args) throws Exception {
        Money sum = euros(0);
        for (int i = 0; i < 1_000_000; i++) sum = sum.plus(euros(1));
        Row row = new Table().first();
        for (int i = 0; i < 1_000_000; i++) row = row.next();
        for (int i = 0; i < 10_000; i++) row = Row.adopt(row.duplicate());
        for (int i = 0; i < 200 && Row.alive() > 1; i++) {
            System.gc();
            Thread.sleep(30);
        }
        System.out.println("rows " + Row.alive());
        System.out.println(sum.cents() + " " + row.value());
    }
}
