import static demo.global.demo.*;

import demo.Used;

public class Check {
    public static void main(String[] args) throws ReflectiveOperationException {
        int right = 0;
        for (int n = 100; n < 600; n++) {
            right += demo.global.demo.class.getMethod("number" + n).invoke(null).equals(n) ? 1 : 0;
        }
        counter(10);
        bump();
        bump(LIMIT);
        System.out.println(right + " " + counter() + " " + same(new Used()).value() + " " + same("text"));
    }
}
