import demo.*;
import dev.gatun.runtime.NativeUnavailableException;

public class Check {
    public static void main(String[] args) {
        try (Part part = new Part(1)) {
            part.attach(new Part(2));
            System.gc();
            System.out.println(part.weight() + " " + part.attached().weight());
        }
        try {
            new Part(3) {};
        } catch (NativeUnavailableException e) {
            System.out.println("no subclass");
        }
    }
}
