import demo.*;
import java.util.Arrays;
import java.util.List;

public class Check {
    public static void main(String[] args) {
        for (Class<?> shelf : List.of(Bad1.class, Bad2.class, Bad3.class, Good1.class, Good2.class)) {
            boolean deep = Arrays.stream(shelf.getMethods()).anyMatch(method -> method.getName().equals("deep"));
            System.out.println(shelf.getSimpleName() + (deep ? " has deep" : " lacks deep"));
        }
        System.out.println(new Good2().deep() + " " + new Good2().guarded());
        System.out.println(new Bad3().guarded() + " " + new Bad3().unevaluated());
    }
}
