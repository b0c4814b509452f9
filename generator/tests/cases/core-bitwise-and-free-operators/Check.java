import demo.*;
import java.util.List;

import static checks.Checks.overloads;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        bitwise();
        freeOperators();
        conversions();
        subscripts();
    }

    static void bitwise() throws Exception {
        Mask x = new Mask(12), y = new Mask(10);
        show("and or xor", () -> List.of(x.and(y).value(), x.or(y).value(), x.xor(y).value()));
        show("both negations", () -> x.not() + " " + x.complement().value());
        show("tilde alone", () -> new Flag().not().on());
        show("shifts", () -> x.shiftLeft(2).value() + " " + x.shiftRight(2).value());
        show("compound",
                () -> x.orPut(y).andPut(new Mask(7)).xorPut(new Mask(1)).shiftLeftPut(3).shiftRightPut(1) == x);
        show("result", () -> x.value());
    }

    static void freeOperators() throws Exception {
        Meters three = new Meters(3), five = new Meters(5);
        show("static", () -> add(three, five));
        show("instance", () -> three.add(five));
        show("of a derived class", () -> new Height(4).add(five) + ", " + new Height(4));
        show("hidden unary", () -> subtract(three) + ", " + five.subtract());
        show("hidden function", () -> twice(five));
        show("defaulted equality", () -> three.equals(new Meters(3)) + " " + demo.global.demo.equals(three, five));
        show("equality of objects", () -> three.equals((Object) new Meters(3)));
        show("defaulted order", () -> List.of(three.compareTo(five), five.compareTo(five), compareTo(five, three)));
        show("with a primitive", () -> five.greaterThan(4) + " " + five.lessThanEquals(4));
        Meters m = new Meters(50);
        show("compound", () -> m.subtractPut(five).dividePut(3).modPut(4).increment() == m);
        show("result", () -> m);
        show("own stream", () -> new Log().shiftLeft(1).shiftLeft(" of ").shiftLeft(five).text());
    }

    static void conversions() throws Exception {
        Feet feet = new Feet();
        show("to a class", () -> feet.asMeters());
        show("to a string", () -> feet.asString());
        show("to a float", () -> feet.asFloat());
        show("partial order", () -> feet.compareTo(10.5));
    }

    static void subscripts() throws Exception {
        Table table = new Table();
        table.put("k", "v");
        table.put(0, new Meters(9));
        show("mutable", () -> table.get("k") + " " + table.get(0) + " " + table.apply());
        show("by value", () -> new Squares().get(7) + " " + overloads(Squares.class, "put").contains("(int int)"));
    }
}
