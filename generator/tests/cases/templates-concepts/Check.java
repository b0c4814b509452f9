import demo.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

import static checks.Checks.constructors;
import static checks.Checks.overloads;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    static final Class<?> GLOBAL = demo.global.demo.class;

    public static void main(String[] a) throws Exception {
        constrainedMembers();
        constrainedSpecialisations();
        constrainedFunctions();
        spans();
        specifiers();
    }

    static void constrainedMembers() throws Exception {
        show("member", () -> new Steps(3).odd() + " " + overloads(Distance.class, "odd"));
        show("twins", () -> new Steps(1).kind() + " " + new Distance(1).kind());
        show("constructor", () -> new Distance(1, 4).value() + " " + constructors(Steps.class).contains("(int int)"));
        show("defaulted order",
                () -> new Steps(1).compareTo(new Steps(2)) + " " + new Distance(2).compareTo(new Distance(1)));
        show("implied equality", () -> new Steps(1).equals(new Steps(1)));
    }

    static void constrainedSpecialisations() throws Exception {
        show("by concept", () -> new ShortTraits().bits() + " " + overloads(ShortTraits.class, "name"));
        show("primary", () -> new TextTraits().name());
        show("by pointer", () -> new AddressTraits().pointer());
    }

    static void constrainedFunctions() throws Exception {
        show("satisfied", () -> parity(wholes()));
        show("not satisfied", () -> overloads(GLOBAL, "parity").contains("(DoubleVector)"));
        show("span pattern", () -> last(new double[] {1, 2.5}) + " " + first(reals()));
        show("bare constructor", () -> new Amount(1).kind() + ", " + new Amount(1L).kind());
        show("rejected primitives", () -> constructors(Amount.class).contains("(double)"));
        show("abbreviated", () -> overloads(GLOBAL, "abbreviated"));
    }

    static void spans() throws Exception {
        show("fixed extent", () -> corners(new int[] {3, 4}));
        int[] array = {1, 2};
        zero_all(array);
        show("mutable array", () -> Arrays.toString(array));
        IntVector vector = wholes();
        zero_all(vector);
        show("mutable vector", () -> elements(vector));
    }

    static void specifiers() throws Exception {
        show("consteval and constinit", () -> kNine + " " + ticks());
        show("attributes", () -> new Span2().next() + " " + new Span2().after());
    }

    static List<Object> elements(Iterable<?> container) {
        List<Object> elements = new ArrayList<>();
        container.forEach(elements::add);
        return elements;
    }
}
