import demo.*;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.FloatBuffer;
import org.bytedeco.javacpp.FloatPointer;

import static demo.global.demo.*;

public class Check {
    public static void main(String[] args) throws Exception {
        buffers();
        System.out.println("left " + settled(0));
        keptArrays();
        replacedEntry();
    }

    static void buffers() throws InterruptedException {
        FloatBuffer typed = new Samples().floats().capacity(100).asBuffer();
        FloatBuffer moved = new Samples().floats().getPointer(10).capacity(5).asBuffer().slice();
        FloatBuffer cast = new Samples().raw().getPointer(FloatPointer.class).capacity(8).asBuffer();
        MemorySegment segment = MemorySegment.ofBuffer(new Samples().raw().capacity(16).asByteBuffer());
        Ticket ofThis = new Samples().ticket();
        Ticket ofArgument = ticket_for(new Samples());
        System.out.println("samples " + settled(6));
        System.out.println(typed.capacity() + " " + moved.capacity() + " " + cast.capacity() + " " + segment.byteSize());
        System.out.println(typed.get(99) + " " + moved.get(4) + " " + cast.get(7) + " " + segment.get(ValueLayout.JAVA_FLOAT, 12));
        System.out.println(ofThis.read() + " " + ofArgument.read());
    }

    static void keptArrays() throws NoSuchMethodException {
        System.out.println("absent " + isAbsent(Sink.class, float[].class) + " "
                + isAbsent(Sink.class, FloatPointer.class) + " " + isAbsent(Sum.class, float[].class));
        FloatPointer out = new FloatPointer(3);
        Sink sink = new Sink(out, 3);
        sink.pour(4);
        System.out.println(out.get(2) + " " + out.equals(sink.target()) + " " + sink.target().equals(out));
    }

    static boolean isAbsent(Class<?> type, Class<?> values) {
        return java.util.stream.Stream.of(type.getConstructors())
                .noneMatch(each -> each.getParameterCount() >= 2 && each.getParameterTypes()[0] == values && each.getParameterTypes()[1] == int.class);
    }

    static void replacedEntry() {
        Catalog catalog = new Catalog();
        Item kept = catalog.items().put("kept", new Item()).get("kept");
        Item replaced = catalog.items().put("replaced", new Item()).get("replaced");
        catalog.items().put("replaced", new Item());
        try {
            System.out.println("read " + replaced.id());
        } catch (IllegalStateException e) {
            System.out.println("ended, and the other is " + kept.id());
        }
    }

    /** Collects until so few objects are left, and then a little more. */
    static int settled(int objects) throws InterruptedException {
        for (int i = 0; i < 200 && Samples.alive() > objects; i++) collect();
        collect();
        collect();
        return Samples.alive();
    }

    static void collect() throws InterruptedException {
        System.gc();
        Thread.sleep(30);
    }
}
