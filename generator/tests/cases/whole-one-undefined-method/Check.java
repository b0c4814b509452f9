import demo.*;

/** One method that no library defines costs only itself, though it is all that the header leaves to a library. */
public class Check {
    public static void main(String[] a) {
        var random = new Random();
        random.seed(27);
        System.out.printf("%.1f%n", random.next());
    }
}
