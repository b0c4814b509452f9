import static demo.global.demo.*;

import demo.*;
import org.bytedeco.javacpp.*;

/** What JavaCPP's users do with a C library's structs. */
public class Check {
    public static void main(String[] args) {
        Loader.load(demo.global.demo.class);
        System.out.println(Loader.sizeof(Point.class) + " " + Loader.sizeof(IntPointer.class) + " " + Loader.sizeof(Pointer.class));
        Loader.load(Frame.class);
        attempt(() -> Loader.sizeof(Handle.class));
        attempt(() -> Loader.offsetof(Point.class, "y"));

        ShortPointer shorts = new ShortPointer(new short[] {1, 2, 3, 4, 5, 6});
        System.out.println(new Point(shorts).y() + " " + shorts.getPointer(Point.class, 2).x());
        System.out.println(new Point(shorts.position(2)).x() + " " + shorts.getPointer(Point.class).x());
        attempt(() -> new Point(shorts.position(1)));
        Point cast = new Point(shorts.position(0));
        shorts.close();
        attempt(cast::x);

        Frame frame = new Frame(null);
        System.out.println(frame.isNull() + " " + is_null(new Handle(null)));
        open_frame(frame);
        System.out.println((frame.flags() == Frame.FRAME_KEY) + " " + FRAME_KEY + " " + frame.planes(1).get() + " " + CORNER().y());
        System.out.println(java.util.Arrays.stream(Frame.class.getFields()).anyMatch(field -> field.getName().equals("AFTER_FRAME")));
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e.getMessage());
        }
    }
}
