import static demo.global.demo.*;

import demo.*;
import java.util.Arrays;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;

public class Check {
    public static void main(String[] args) throws InterruptedException {
        try (Formula formula = new Formula()) {
            for (int i = 1; i <= 6000; i++) {
                formula.define("v" + i, new DoublePointer(1).put(i));
            }
            IntPointer counter = new IntPointer(1).put(0);
            formula.add_counter(counter);
            System.gc();
            Thread.sleep(200);
            formula.count();
            System.out.println("sum " + (long) formula.sum() + ", counted " + counter.get());
        }
        // C++ would go on using a copy of an array.
        System.out.println("arrays: " + Arrays.stream(Formula.class.getMethods())
                .flatMap(method -> Arrays.stream(method.getParameterTypes()))
                .filter(type -> type == double[].class || type == int[].class)
                .count());

        try (doc_parser parser = doc_parser_new(); doc_tree tree = doc_parser_finish(parser)) {
            System.out.println("trees: " + doc_trees());
        }
        System.out.println("trees: " + doc_trees());
    }
}
