import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        int[] out = {0};
        critical_store(out);
        System.out.println(critical_sum(2, 3) + " " + critical_wide(1, 2, 3, 4, 5.5) + " " + critical_nested(4) + " " + out[0]);
        Gauge gauge = new Doubled();
        gauge.critical_set(21);
        System.out.println(gauge.field_level() + " " + gauge.field_ratio() + " " + gauge.field_on() + " "
                + gauge.field_byte() + " " + gauge.field_mode() + " " + gauge.field_inherited());
        System.out.println(gauge.critical_converted() + " " + gauge.critical_negated() + " " + gauge.critical_counted()
                + " " + gauge.critical_referred() + " " + gauge.critical_in_union() + " " + gauge.plain_virtual_call());
        gauge.close();
        try {
            gauge.field_level();
        } catch (IllegalStateException e) {
            System.out.println("a closed object has no fields");
        }
    }
}
