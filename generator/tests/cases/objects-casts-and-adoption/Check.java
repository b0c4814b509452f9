import demo.*;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Pointer;

import static checks.Checks.collectUntil;
import static checks.Checks.constructors;
import static checks.Checks.overloads;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        checkedCasts();
        castsKeepTheirSource();
        wrapAndAdopt();
        arraysOfTrivialStructs();
        noSilentReinterpretation();
        identity();
    }

    static void checkedCasts() throws Exception {
        Node node = make_lamp();
        Lamp lamp = Lamp.cast(node);
        show("down", () -> lamp.bulbs());
        show("mismatch", () -> Mesh.cast(node));
        show("null", () -> Lamp.cast((Node) null));
        show("from a further base", () -> Lamp.cast(lamp.asEmitter()).address() == lamp.address());
        node.close();
        show("source closed", () -> lamp.bulbs());
        show("of a closed object", () -> Lamp.cast(node));
    }

    static void castsKeepTheirSource() throws Exception {
        Lamp[] lamp = {Lamp.cast(make_lamp())};
        Emitter[] emitter = {new Lamp().asEmitter()};
        collectGarbage();
        show("alive", () -> Node.alive() + " " + lamp[0].bulbs() + " " + emitter[0].watts());
        lamp[0] = null;
        emitter[0] = null;
        show("released", () -> collectUntil(() -> Node.alive() == 0));
    }

    static void wrapAndAdopt() throws Exception {
        Node raw = new_mesh();
        Node.wrap(raw).close();
        raw.close();
        show("neither owns", () -> Node.alive());
        Lamp adopted = Lamp.adopt(new_erased_lamp());
        show("adopted", () -> Node.alive() + " " + adopted.watts());
        adopted.close();
        adopted.close();
        show("freed once", () -> Node.alive());
        Node.adopt(new_mesh());
        show("collected", () -> collectUntil(() -> Node.alive() == 1));
        Lamp given = Lamp.adopt(new_erased_lamp());
        show("given away as a further base", () -> consume(given.asEmitter()) + " " + Node.alive());
        show("which closes the whole", () -> given.bulbs());
        show("null", () -> Node.wrap(null) + " " + Node.adopt(null));
        Pooled.adopt(new_pooled()).close();
        new Pooled().close();
        show("own allocator", () -> Pooled.blocks());
        Managed managed = Managed.open();
        show("private destructor", () -> managed.value());
        managed.destroy();
    }

    static void arraysOfTrivialStructs() throws Exception {
        try (Vertex vertices = Vertex.array(3)) {
            show("zeroed", () -> sum_colors(vertices, 3));
            for (int i = 0; i < 3; i++) {
                vertices.position(i);
                vertices.color(10 + i);
            }
            vertices.position(1);
            show("position", () -> sum_colors(vertices, 2) + " " + vertices.color());
            vertices.position(0);
            vertices.zero();
            show("zero", () -> sum_colors(vertices, 3) + " " + vertices.sizeof());
        }
        show("aligned", () -> new Block().address() % 64 + " " + Block.array(2).address() % 64);
        show("only trivial ones", () -> overloads(Name.class, "array"));
    }

    static void noSilentReinterpretation() throws Exception {
        Name name = new Name();
        show("Pointer constructor",
                () -> Stream.of(Name.class, Vertex.class, Lamp.class).anyMatch(c -> constructors(c).contains("(Pointer)")));
        show("put", () -> thrown(() -> name.put((Pointer) new Name())) != null);
        show("zero", () -> thrown(() -> name.zero()) != null);
        show("fill", () -> thrown(() -> name.fill(1)) != null);
        show("position", () -> (thrown(() -> name.position(1)) != null) + " " + thrown(() -> name.position(0)));
        show("untouched", () -> name.text());
        Vertex from = new Vertex(), to = new Vertex();
        from.color(5);
        show("implicit copy and assignment", () -> new Vertex(from).color() + " " + to.put(from).color());
    }

    static void identity() throws Exception {
        Name name = new Name();
        Set<Name> set = new HashSet<>(List.of(name));
        show("same address", () -> name.equals((Object) Name.wrap(name)));
        name.close();
        show("survives close", () -> set.contains(name) + " " + name.equals((Object) name));
    }

    static RuntimeException thrown(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            return e;
        }
        return null;
    }

    static void collectGarbage() throws InterruptedException {
        for (int i = 0; i < 3; i++) {
            System.gc();
            Thread.sleep(30);
        }
    }
}
