import demo.*;

import static demo.global.demo.*;

public class Check {
    public static void main(String[] args) throws Exception {
        Square plain = new Square(1);
        Square named = new Square(2) {
            @Override public String name() { return "my " + super.name(); }
            @Override public int sides() { return super.sides() + size(); }
            @Override public int scaled(int by) { return 10 * by; }
        };
        System.out.println(describe(plain) + ", " + is_plain_square(plain));
        System.out.println(describe(named) + ", " + is_plain_square(named));
        System.out.println(named.scaled() + " " + named.secret() + " " + named.fixed());

        tree();
        for (int i = 0; i < 200 && Node.alive() > 0; i++) collect();
        System.out.println("alive " + Node.alive());
    }

    static void tree() throws InterruptedException {
        Leaf sprouted = new Leaf();
        Node root = new Node() {
            @Override public Node sprout() { return sprouted; }
        };
        root.add(new Leaf());
        root.add(new Leaf() {
            @Override public int weight() { return 100; }
        });
        root.grow();
        collect();
        System.out.println("total " + root.total());
        root.close();
        System.out.println("alive " + Node.alive() + ", sprouted ended " + sprouted.isNull());
        for (int i = 0; i < 500; i++) {
            Node branch = new Node();
            branch.add(new Leaf());
            new Node().add(branch);
        }
    }

    static void collect() throws InterruptedException {
        System.gc();
        Thread.sleep(30);
    }
}
