import static demo.global.demo.*;

import demo.*;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

public class Check {
    public static void main(String[] args) {
        for (String unit : List.of("g", "\u00fa", "a\0", "\u20ac\ud83d\udea2")) {
            for (int times : new int[] {1023, 1024, 20_000, 1 << 20}) {
                String text = unit.repeat(times);
                System.out.print(echo(text).equals(text) ? "=" : "x");
            }
        }
        System.out.println(" " + c_length("g".repeat(70_000)) + " " + c_length("\u00fa".repeat(70_000)));

        String[] words = IntStream.range(0, 10_000)
                .mapToObj(i -> "w".repeat(i % 1000 == 7 ? 100_000 : i % 40))
                .toArray(String[]::new);
        System.out.println(Arrays.equals(same(words).get(), words));

        Store store = new Store();
        System.out.println(store.floats().get().length + " " + store.words().get().length);
        store.floats().resize(300_000);
        store.floats().put(299_999, 5);
        float[] copy = store.floats().get();
        store.floats().clear();
        System.out.println(copy.length + " " + copy[299_999] + " " + Arrays.toString(store.flags().get())
                + Arrays.toString(store.queue().get()) + Arrays.toString(store.pair().get())
                + Arrays.toString(store.counts().keys()));

        PointVector points = store.points();
        points.resize(3);
        Point before = points.get(0);
        store.points().resize(1000);
        Point after = points.get(0).x(4);
        System.out.println(outcome(before::x) + " " + after.x());

        Iterator<Point> loop = points.iterator();
        System.out.println(loop.hasNext());
        points.clear();
        System.out.println(outcome(loop::next) + " " + outcome(loop::next) + " " + outcome(after::x));

        points.resize(1);
        Point last = points.get(0);
        store.close();
        System.out.println(outcome(last::x));
    }

    static String outcome(Runnable action) {
        try {
            action.run();
            return "ran";
        } catch (RuntimeException e) {
            return e.getClass().getSimpleName();
        }
    }
}
