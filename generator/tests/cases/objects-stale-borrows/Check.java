import demo.*;
import java.util.Iterator;
import java.util.stream.Stream;

import static checks.Checks.collectUntil;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        resizedThroughAnotherWrapper();
        fieldsThatOwn();
        givenAway();
        resultsThatPointIntoTemporaries();
        iterators();
    }

    static void resizedThroughAnotherWrapper() throws Exception {
        try (Cart cart = new Cart(); Item item = new Item(9)) {
            Item element = cart.items().get(1);
            cart.items().resize(100);
            show("resize", () -> element.id());
            show("as an argument", () -> id_of(element));
            Item inner = cart.shelves().get(0).get(0);
            cart.shelves().resize(0);
            show("element of an element", () -> inner.id());
            Item first = first_of(cart.items());
            cart.items().resize(0);
            show("returned by a function", () -> first.id());
            ItemVector items = cart.items();
            Item unrelated = cart.queue().get(0);
            items.push_back(item);
            show("the vector itself and its neighbours", () -> items.get(0).id() + " " + unrelated.id());
            Item replaced = items.get(0);
            cart.items(Stream.generate(() -> item).limit(200).toArray(Item[]::new));
            show("assigned from Java", () -> replaced.id());
        }
    }

    static void fieldsThatOwn() throws Exception {
        try (Cart cart = new Cart()) {
            Item featured = cart.featured();
            cart.featured(null);
            show("a share outlives the field", () -> featured.id());
            featured.close();
            Item gift = cart.gift().get();
            cart.gift(null);
            show("so does an optional's value", () -> gift.id());
            gift.close();
            cart.prices(new IntView(new IntVector(7, 8)));
            collectGarbage();
            show("a view field keeps its source", () -> cart.prices().get(1));
        }
    }

    static void givenAway() throws Exception {
        Cart cart = new Cart();
        Item element = cart.items().get(0);
        consume(cart);
        show("borrow of a moved object", () -> element.id());
    }

    static void resultsThatPointIntoTemporaries() throws Exception {
        IntView view = whole(new int[] {1, 2, 3});
        IntView optional = maybe_whole(new IntVector(4, 5)).get();
        IntView constructed = new IntView(new int[] {6, 7}, 2);
        Item[] first = {first_of(new Item[] {new Item(8)})};
        Item[] converted = {item_of(9)};
        whole(new int[] {0, 0, 0});
        collectGarbage();
        show("views", () -> view.get(2) + " " + optional.get(1) + " " + constructed.get(1));
        show("into a vector made from an array", () -> first[0].id());
        show("into a converted argument", () -> converted[0].id());
        first[0] = null;
        converted[0] = null;
        show("all freed", () -> collectUntil(() -> Item.alive() == 0));
    }

    static void iterators() throws Exception {
        IntVector numbers = new IntVector(1, 2, 3);
        Iterator<Integer> iterator = numbers.iterator();
        iterator.next();
        numbers.close();
        show("container closed", () -> iterator.next());
    }

    static void collectGarbage() throws InterruptedException {
        for (int i = 0; i < 3; i++) {
            System.gc();
            Thread.sleep(30);
        }
    }
}
