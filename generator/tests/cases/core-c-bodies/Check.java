import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        node list = push(push(null, 1), 2);
        System.out.println(list.value() + " " + value_at(list.next()) + " " + count_calls());
        System.out.println((after(BLUE) == RED) + " " + squares(3));
        release(list.next());
        release(list);
    }
}
