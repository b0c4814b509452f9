import demo.Oven;

public class Check {
    public static void main(String[] args) {
        try (Oven oven = new Oven()) {
            oven.setTimer(demo.global.demo.bakingTime());
            oven.setTimer(oven.timer());
            System.out.println(oven.secondsLeft());
        }
    }
}
