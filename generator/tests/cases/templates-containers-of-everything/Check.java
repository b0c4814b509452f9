import demo.*;
import dev.gatun.runtime.Nullopt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

import static checks.Checks.attempt;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        vectorBasics();
        vectorsOfValues();
        vectorsOfObjects();
        mapsAndSets();
        sequences();
        pairsAndVariants();
        optionals();
    }

    static void vectorBasics() throws Exception {
        IntVector v = IntVector.of(5);
        show("one vararg is an element", () -> elements(v));
        v.resize(3);
        v.put(1, 6);
        v.push_back(7);
        show("edited", () -> Arrays.toString(v.get()));
        show("negative index", () -> v.get(-1));
        attempt("past the end", () -> v.put(4, 0));
        show("empty", () -> new IntVector().get().length + " " + new IntVector().iterator().hasNext());
        show("exhausted", () -> new IntVector().iterator().next());
    }

    static void vectorsOfValues() throws Exception {
        BoolVector flags = flags();
        flags.put(1, true);
        show("bool", () -> Arrays.toString(flags.get()) + " " + count_set(new boolean[] {true, false}));
        show("bytes", () -> Arrays.toString(octets().get()));
        show("long", () -> Arrays.toString(offsets().get()));
        show("enums", () -> Arrays.toString(grades().get()) + " " + best(new Grade[] {Grade.Good}));
        show("C strings", () -> elements(words()));
        show("optionals", () -> elements(gaps()));
        show("functions", () -> steps().get(0).call(1));
    }

    static void vectorsOfObjects() throws Exception {
        ItemVector items = items();
        items.get(0).id(11);
        items.put(1, new Item(12));
        show("no default constructor", () -> Stream.of(items.get()).map(Item::id).toList());
        show("from an array", () -> last_id(new Item[] {new Item(1), new Item(9)}));
        show("null element", () -> last_id(new Item[] {null}));
        show("not assignable", () -> frozen().get(0).id());
        show("pointers", () -> pointers().get(0).id() + " " + pointers().get(1));
        show("shared", () -> shared().get(0).id() + " " + shared().get(1));
        var unique = unique();
        unique.push_back(new Item(15));
        show("unique", () -> unique.get(0).id() + " " + unique.get(0).id() + " " + unique.get(1).id());
        IntVectorVector rows = rows();
        rows.get(0).push_back(8);
        rows.push_back(IntVector.of(9));
        show("nested", () -> Stream.of(rows.get()).map(Check::elements).toList());
        show("pairs", () -> named().get(0).first() + " " + named().get(0).second().id());
        Tree tree = new Tree();
        tree.children().resize(1);
        tree.children().get(0).value(2);
        tree.links().put("other", new Tree());
        show("recursive", () -> tree.children().get(0).value() + " " + tree.links().get("other").value());
    }

    static void mapsAndSets() throws Exception {
        var groups = groups();
        groups.get("odd").push_back(5);
        groups.put("even", IntVector.of(2));
        show("vectors as values", () -> elements(groups.get("odd")) + " " + groups.size());
        show("objects as keys", () -> rated().get(new Item(1)) + " " + rated().contains(new Item(2)));
        var byId = by_id();
        byId.put(8, new Item(80));
        show("no default constructor", () -> byId.get(8).id());
        show("missing key", () -> byId.get(1));
        show("comparator", () -> elements(descending()));
        var tags = tags();
        tags.insert("new");
        show("hashed set", () -> elements(tags) + " " + tags.contains("old"));
        show("set of objects", () -> ordered().iterator().next().id());
    }

    static void sequences() throws Exception {
        var sides = sides();
        sides.put(0, "port");
        show("array", () -> elements(sides));
        show("deque", () -> queue().get(0).id());
        show("bad index", () -> queue().get(1));
        show("list", () -> chain().size() + " " + chain().get(2));
    }

    static void pairsAndVariants() throws Exception {
        show("pair of objects", () -> bundle().first().id() + " " + elements(bundle().second()));
        show("pair from Java", () -> pair_sum(new IntIntPair(3, 4)));
        show("tuple", () -> record().get0().id() + " " + record().get1() + " " + record().get2());
        show("tuple of references", () -> tied().get0() + " " + tied().get1().id());
        List<Value> values = List.of(new Value(), new Value(true), new Value(1), new Value("s"),
                new Value(new Item(1)), new Value(new IntVector()));
        show("each alternative", () -> values.stream().map(value -> which(value)).toList());
        show("right alternative", () -> values.get(4).get4().id());
        show("wrong alternative", () -> thrown(() -> values.get(4).get3()) != null);
        show("alike in Java", () -> same_in_java().index() + " " + same_in_java().get1());
    }

    static void optionals() throws Exception {
        show("object", () -> find(3).get().id() + " " + find(0));
        show("object argument", () -> id_or(new Item(1), 9) + " " + id_or((Item) null, 9));
        show("enum", () -> echo_grade(Grade.Poor) + " " + echo_grade((Grade) null));
        show("bool", () -> echo_flag(false) + " " + echo_flag());
        show("unboxed", () -> echo_long(5) + " " + echo_long((Long) null));
        show("vector", () -> elements(echo_list(IntVector.of(1)).get()) + " " + echo_list((IntVector) null));
        show("nullopt", () -> reset(Nullopt.INSTANCE));
    }

    static RuntimeException thrown(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            return e;
        }
        return null;
    }

    static List<Object> elements(Iterable<?> container) {
        List<Object> elements = new ArrayList<>();
        container.forEach(elements::add);
        return elements;
    }
}
