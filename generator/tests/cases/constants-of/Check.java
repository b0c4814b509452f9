import static demo.global.demo.*;

import java.lang.reflect.Method;
import java.util.stream.Stream;

public class Check {
    public static void main(String[] args) {
        System.out.println(convert(OLD_GREY) + " " + OLD_SMOOTH);
        System.out.println(Stream.of(demo.global.demo.class.getMethods()).map(Method::getName).anyMatch(name -> name.matches("(?i)old_.*")));
        System.out.println(Check.class.getResource("/demo/OldImage.class"));
    }
}
