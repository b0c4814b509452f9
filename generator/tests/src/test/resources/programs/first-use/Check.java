import demo.Counter;
import demo.global.demo;

public class Check {
    public static void main(String[] args) {
        System.out.println(Boolean.getBoolean("object") ? new Counter(2).increase(3) : demo.add(2, 3));
    }
}
