import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        System.out.println(entry("toll", "%.2f %d", 0.36, 1928));
        System.out.println(entry(new Key("ship"), "%s", "Ancon"));
    }
}
