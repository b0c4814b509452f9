import demo.*;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerScope;

import static checks.Checks.collectUntil;
import static demo.global.demo.*;

public class Check {
    static class Senior extends Clerk {
        @Override public int grade() { return 9; }
    }

    public static void main(String[] a) throws Exception {
        unique();
        shared();
        System.out.println("all freed " + collectUntil(() -> Clerk.alive() == 0));
        weak();
        fromThis();
        System.out.println("all freed " + collectUntil(() -> Clerk.alive() == 0));
        stack();
    }

    static void unique() {
        Senior clerk = new Senior();
        Slots.give(clerk);
        clerk.close();
        System.out.println("reference " + (Slots.peek() == clerk) + ", base " + (Slots.badge() == clerk));
        Slots.visit(c -> System.out.println("argument " + (c == clerk)));
        System.out.println("unique " + (Slots.take() == clerk) + ", echo " + (Slots.echo(clerk) == clerk));
        Slots.give(clerk);
        System.out.println("adopted " + (Clerk.adopt(Slots.release()) == clerk));
        clerk.close();
        System.out.println("closed " + Clerk.alive());
        Slots.give(new Senior());
        try (PointerScope scope = new PointerScope()) {
            Slots.take();
        }
        System.out.println("scope " + Clerk.alive());
        Slots.give(new Senior());
        Slots.take();
    }

    static void shared() throws Exception {
        Senior clerk = new Senior();
        System.out.println("unique to shared " + (Slots.to_shared(clerk) == clerk));
        Slots.share(clerk);
        clerk.close();
        System.out.println("last share " + (Slots.unshare() == clerk) + " " + clerk.number());
        Slots.share(clerk);
        clerk = null;
        collect();
        System.out.println("kept " + (Slots.unshare() instanceof Senior));
    }

    static void weak() throws Exception {
        Senior clerk = new Senior();
        Slots.watch(clerk);
        clerk.close();
        System.out.println("weak, closed " + Slots.watched());
        Slots.watch(new Senior());
        collect();
        System.out.println("weak, dropped " + Slots.watched());
        Slots.unwatch();
        try (Label label = new Label("x")) {
            Slots.watch_label(label);
            System.out.println("weak, with a string " + Slots.has_label());
        }
        System.out.println("weak, with a string, closed " + Slots.has_label());
    }

    static void fromThis() throws Exception {
        Agent agent = new Agent() { @Override public int grade() { return 7; } };
        collect();
        agent.start();
        agent = null;
        collect();
        System.out.println("started late " + Agent.poll());
        Agent.stop();
    }

    static void stack() {
        Badge[] badge = {null};
        IntPointer[] count = {null};
        fire((e, c) -> {
            badge[0] = e.badge();
            count[0] = c;
            fire((inner, unused) -> {});
            System.out.println("during " + badge[0].number() + " " + c.get());
        });
        try {
            badge[0].number();
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        System.out.println("pointer ended " + count[0].isNull());
    }

    static void collect() throws InterruptedException {
        for (int i = 0; i < 5; i++) {
            System.gc();
            Thread.sleep(30);
        }
    }
}
