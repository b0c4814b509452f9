import static demo.global.demo.*;

import demo.*;
import org.bytedeco.javacpp.PointerPointer;

/** JavaCPP makes these objects with no constructor, so each line uses a new one in another way. */
public class Check {
    public static void main(String[] args) {
        PointerPointer<Packet> all = new PointerPointer<>(3);
        open_all(all);
        System.out.println(all.get(Packet.class, 0).header().length());
        System.out.println(longer(all.get(Packet.class, 0), all.get(Packet.class, 1)).name());
        System.out.println(all.get(Packet.class, 0).toString().startsWith("Packet["));
        System.out.println(all.get(Packet.class, 0).sizeof() == new Packet().sizeof());
        System.out.println(all.get(Packet.class, 1).getPointer(Header.class).length());
        System.out.println(all.get(Packet.class, 2));

        Packet closed = all.get(Packet.class, 0);
        closed.close();
        try {
            closed.name();
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(all.get(Packet.class, 0).name());
    }
}
