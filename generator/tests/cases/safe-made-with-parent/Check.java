import demo.*;

import static demo.global.demo.*;

public class Check {
    public static void main(String[] args) throws Exception {
        trees();
        System.out.println("left " + settled(0));
        leaves();
        System.out.println("left " + settled(0));
        observers();
        System.out.println("left " + settled(0));
        Link last = new Link(null);
        for (int i = 0; i < 100; i++) new Link(last);
        System.out.println("links " + settled(1) + " " + (last.next() == null));
        last.close();
        functions();
    }

    static void trees() throws InterruptedException {
        Node root = new Node(1);
        new Node(4, new Node(2, root));
        Node alone = new Node(8, new Node(16));
        Node adopted = new Node(32);
        new Node(64).adopt(adopted);
        Node middle = new Node(128), low = new Node(256);
        low.move_under(middle);
        middle.move_under(root);
        middle = low = null;
        System.out.println("nodes " + settled(9));
        System.out.println(root.total() + " " + alone.above() + " " + adopted.total());
    }

    static void leaves() throws InterruptedException {
        Leaf held = new Leaf(1);
        new Branch().grow(held);
        try (Branch closed = new Branch()) {
            closed.grow(new Leaf(2));
        }
        for (int i = 0; i < 100; i++) new Branch().grow(new Leaf(3));
        System.out.println("leaves " + settled(1) + " " + held.id());
    }

    static void functions() throws InterruptedException {
        Basket basket = new Basket();
        drop_in(basket, new Leaf(5));
        set_favourite(new Leaf(6));
        is_favourite(new Leaf(7));
        System.out.println("stored " + settled(2) + " " + basket.leaves().get(0).id() + " " + favourite_leaf().id());
    }

    static void observers() throws InterruptedException {
        Subject subject = new Subject();
        new Observer(subject);
        for (int i = 0; i < 1000; i++) new Observer(subject).close();
        System.out.println("observers " + settled(2) + " " + subject.count());
    }

    /** Collects until so few objects are left, and then a little more. */
    static int settled(int objects) throws InterruptedException {
        for (int i = 0; i < 200 && alive() > objects; i++) collect();
        collect();
        collect();
        return alive();
    }

    static void collect() throws InterruptedException {
        System.gc();
        Thread.sleep(30);
    }
}
