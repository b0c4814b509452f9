import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        event event = new event();
        event.detail().code(7);
        System.out.println(event.detail_code() + " " + noon().tv_sec() + " " + echo_string("ahoy"));

        byte[] text = new byte[200];
        int length = print(text, "%d %g %d %g %d %d %d %d %g %lld %s %c", 1, 0.5, 2, 1.5f, 3, (short) 4, (byte) -5, true, 2.5, 1L << 40, "six", 'x');
        System.out.println(new String(text, 0, length));
        try {
            print(text, "%p", new Object());
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage().substring(0, 32));
        }
    }
}
