import static demo.global.demo.*;

import demo.*;

/** Uses the first release only. */
public class Check {
    public static void main(String[] arguments) {
        System.out.println(new Point().x() + " " + area(3) + " " + kLimit + " " + kPages());
        DoubleBox half = half();
        System.out.println(half.value() + " " + new Count().value());
        System.out.println(twice(x -> x + 1) + " " + holds(x -> x > 0));

        Setter setter = new Setter(1);
        System.out.println(setter.made() + " " + setter.set(1) + " " + setter.sum(new int[] {1}) + " " + setter.cap(1));
        System.out.println(setter.name_bytes().length + " " + setter.text() + " " + setter.not());
        System.out.println(new Derived().id() + " " + Flag.valueOf("Write").ordinal());
    }
}
