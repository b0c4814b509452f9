import static demo.global.demo.*;

import demo.*;
import java.util.Arrays;

public class Check {
    public static void main(String[] args) {
        Cell sum = new Cell();
        add(new Doubled(), sum);
        add(sum, sum);
        System.out.println(sum.value() + " " + value_of(sum));
        // That would delete an object that Java owns.
        System.out.println("consume takes a Cell: "
                + Arrays.stream(demo.global.demo.class.getMethods())
                        .anyMatch(method -> method.getName().equals("consume")
                                && method.getParameterTypes()[0].isAssignableFrom(Cell.class)));
    }
}
