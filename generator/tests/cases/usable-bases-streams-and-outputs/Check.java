import static demo.global.demo.*;

import demo.*;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

public class Check {
    public static void main(String[] args) throws Exception {
        Body body = new Body();
        body.assign("Pedro");
        body.append(" Miguel");
        System.out.println(body + " " + body.size());

        IntVector odd = new IntVector();
        odd_numbers(6, odd);
        System.out.println(odd.asList());

        Log log = new Log();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        log.set_stream(out);
        System.gc();
        System.out.println(log.say("ahoy") + " " + out);
        log.set_stream((OutputStream) null);
        System.out.println(log.say("again") + " " + out);

        Ship ship = Ship.nullPointer();
        System.out.println(widest(ship) + " " + ship.beam());

        byte[] data = {10};
        System.out.println(insert(1, data, new Triangle()) + " " + insert(1, data, new Square()) + " "
                + insert(1, data, new Pentagon()) + " " + insert(1, data, new Hexagon()));
    }
}
