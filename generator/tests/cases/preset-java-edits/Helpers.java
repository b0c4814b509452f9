package extra;

import demo.Part;

public class Helpers {
    public static long square(long side) {
        return demo.global.demo.volume(side, side);
    }

    public static Part made(Part part, Object[] arguments) {
        System.out.println("made " + java.util.Arrays.toString(arguments));
        return part.weight(part.weight() + 1);
    }
}
