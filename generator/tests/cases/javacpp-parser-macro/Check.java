import static demo.global.demo.*;

public class Check {
    public static void main(String[] args) {
        System.out.println(twice(21));
    }
}
