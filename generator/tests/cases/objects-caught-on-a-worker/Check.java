import static demo.global.demo.*;

public class Check {
    public static void main(String[] args) {
        System.out.println(on_a_worker(() -> 7));
        RuntimeException failure = new IllegalStateException();
        try {
            on_a_worker(() -> { throw failure; });
        } catch (IllegalStateException e) {
            System.out.println("the same exception: " + (e == failure));
        }
    }
}
