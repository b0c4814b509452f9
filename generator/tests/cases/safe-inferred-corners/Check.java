import demo.*;

import static demo.global.demo.*;

public class Check {
    public static void main(String[] args) throws Exception {
        results();
        System.out.println("left " + settled(0));
        receivers();
        System.out.println("left " + settled(0));
    }

    static void results() throws InterruptedException {
        Tag optional = maybe_tag(new Part(1)).orElseThrow();
        Tag shared = shared_tag(new Part(2));
        Reader reader = open(new Part(3));
        Tag walked = new Tag(new Part(4));
        for (int i = 0; i < 20_000; i++) walked = walked.next();
        int parts = settled(4);
        for (int i = 0; i < 200 && Tag.alive() > 3; i++) collect();
        System.out.println("parts " + parts + ", tags " + Tag.alive());
        System.out.println(optional.id() + " " + shared.id() + " " + reader.read() + " " + walked.id());
    }

    static void receivers() throws InterruptedException {
        Shelf shelf = new Shelf();
        for (int i = 0; i < 100; i++) shelf.top(new Part(i));
        shelf.add(new Part(5));
        shelf.weigh(new Part(6));
        shelf.peek(new Part(7));
        shelf.file(new Tag(new Part(8)));
        shelf.name("a name that is too long for a small string");
        Part burnt = new Part(9);
        shelf.burn(burnt);
        System.out.println("parts " + settled(3) + ", burnt " + burnt.isNull());
        System.out.println(shelf.list());
    }

    /** Collects until so few parts are left, and then a little more. */
    static int settled(int parts) throws InterruptedException {
        for (int i = 0; i < 200 && Part.alive() > parts; i++) collect();
        collect();
        collect();
        return Part.alive();
    }

    static void collect() throws InterruptedException {
        System.gc();
        Thread.sleep(30);
    }
}
