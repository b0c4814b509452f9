import demo.*;

import static checks.Checks.constructors;
import static checks.Checks.overloads;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        curiouslyRecurringBases();
        membersOfInstances();
        friendsOfInstances();
        mixins();
    }

    static void curiouslyRecurringBases() throws Exception {
        Square square = new Square(3);
        SquareShape base = square;
        show("through the base", () -> base.doubled_area());
        show("returns the receiver", () -> square.named("tile") == square);
        show("copy", () -> square.copy().name() + " " + square.copy().side());
        show("member that only one has", () -> new Circle(2).diameter() + " " + overloads(Square.class, "diameter"));
        show("friend of the base", () -> square.lessThan(new Square(4)) + " " + lessThan(new Circle(2), new Circle(1)));
        show("deduced from the base", () -> half_area(square) + " " + half_area(new Circle(2)));
        show("protected constructor", () -> constructors(SquareShape.class).contains("()"));
        Registry.instance().entries(2);
        show("singleton", () -> Registry.instance().entries() + " " + constructors(Registry.class).contains("()"));
    }

    static void membersOfInstances() throws Exception {
        Vec2i v = Vec2i.filled(3);
        v.put(1, 8);
        show("constants", () -> Vec2i.kSize + " " + Vec3f.kSize + " " + Vec3f.kBytes);
        show("static per instance", () -> Vec2i.made() + " " + Vec3f.made());
        show("nested enum", () -> v.along(Vec2i.Axis.Y));
        Vec2i.Range range = v.range();
        show("nested class", () -> range.extent());
        show("deduced result", () -> v.sum() + " " + Vec3f.filled(0.5f).sum());
        show("static_assert", () -> Vec3f.filled(2).z() + " " + overloads(Vec2i.class, "z"));
        show("ill-formed body", () -> v.mod(3).sum() + " " + overloads(Vec3f.class, "mod"));
    }

    static void friendsOfInstances() throws Exception {
        Vec2i v = Vec2i.filled(3);
        show("hidden operator", () -> v.add(v).sum() + " " + add(Vec3f.filled(1), Vec3f.filled(2)).sum());
        show("primitive on the left", () -> multiply(4, v).sum());
        show("hidden function", () -> dot(v, v));
        show("toString", () -> v);
        show("operator template", () -> v.equals(Vec2i.filled(3)) + " " + v.subtract().sum());
    }

    static void mixins() throws Exception {
        Label label = new TaggedText("mixed");
        show("base is a parameter", () -> label.text() + " " + ((TaggedText) label).tag());
    }
}
