import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        System.out.println(range(3, Kind.Real) + " " + range(4, Order.Down));
    }
}
