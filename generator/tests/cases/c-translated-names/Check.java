import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        _class made = new _class()._new(9)._this(2);
        System.out.println(_delete(made) + " " + _namespace() + " " + _try((a, b) -> 10 * a + b, _protected) + " " + _explicit(made) + " " + _true);

        status answer = new status();
        System.out.println(total(new struct_handle().id(1), new struct_count().value(20)) + " " + status(answer) + " " + answer.code());
        System.out.println(new box().width((short) 2).height((short) 3).height() + " " + corner_sum(new shape().first().x(1).y(2), SOLID));
        System.out.println(new lamp().bulb().watts(40).watts() + " " + lamp.ON + " " + lamp.LAMP_LIMIT + " " + SOON);
        System.out.println(EOF + " " + random + " " + remove(new div_t().quot(6)) + " " + _abs(-2) + " " + _std());
    }
}
