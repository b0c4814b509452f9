import demo.*;

import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) {
        System.out.println(new Layer(3, 4).get().cells() + " " + new Layer(3).get().cells());
        System.out.println(new Layer(new Options().width(5)).get().cells());
        System.out.println(Pool.open(true, "pool", 8).text());
        var layers = new Layers();
        System.out.println(layers.emplace(2, 5).cells());
        System.out.println(make_LayerImpl(6, 7).cells());
        System.out.println(twice(x -> 3 * x));
        Cell cell = cell();
        System.out.println(cell.value());
    }
}
