import static demo.global.demo.*;

import demo.*;

public class Check {
    public static void main(String[] args) {
        Image image = new Image();
        System.out.println(add(image, new Image()) + " " + Input.alive());
        try (Input input = new Input(image)) {
            System.out.println(add(input, image) + " " + Input.alive());
        }

        Image closed = new Image();
        closed.close();
        System.out.println(failure(() -> add(new Image().pixels(0), image)) + " " + Input.alive());
        System.out.println(failure(() -> add(image, new Image().pixels(-1))) + " " + Input.alive());
        System.out.println(failure(() -> add(image, closed)) + " " + Input.alive());
    }

    static String failure(Runnable call) {
        try {
            call.run();
            return "ran";
        } catch (RuntimeException e) {
            return e.getMessage();
        }
    }
}
