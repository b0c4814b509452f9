import static demo.global.demo.*;

import java.util.Arrays;
import org.bytedeco.javacpp.*;

public class Check {
    public static void main(String[] args) throws Exception {
        BytePointer buffer = new BytePointer();
        long[] size = {0};
        System.out.println(encode(0x0709, buffer, size) + " " + size[0] + " " + buffer.get(0) + " " + buffer.get(1));
        Pointer.free(buffer);

        FloatPointer first = new FloatPointer();
        depths(first);
        System.out.println(first.get(1));

        // It points into the copy of the string, which must outlast other calls and a collection.
        BytePointer rest = new BytePointer();
        System.out.println(parse("1914 Ancon", rest));
        for (int i = 0; i < 3; i++) {
            parse("0000 overwritten", new BytePointer());
            System.gc();
            Thread.sleep(20);
        }
        System.out.println(rest.getString());

        PointerPointer<BytePointer> cell = new PointerPointer<>(1);
        System.out.println(parse("26 m", cell) + cell.getString(0) + " " + run("select", null, null));

        BytePointer cursor = new BytePointer(new byte[] {4, 5, 6});
        System.out.println(take(cursor) + " " + take(cursor) + " " + cursor.limit());

        int[] point = {0};
        System.out.println(decode(new BytePointer(new byte[] {1, 2}), 2, point) + " " + point[0]);

        BytePointer text = new BytePointer("Gatun locks");
        System.out.println(span(text, text.getPointer(5), point) + " " + span("Gatun locks", null, point));
        System.out.println(Arrays.stream(demo.global.demo.class.getMethods())
                .anyMatch(method -> method.getName().equals("span") && method.getParameterTypes()[1] == String.class));
    }
}
