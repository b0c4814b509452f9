import keeps.*;

public class Check {
    public static void main(String[] args) throws InterruptedException {
        Chain chain = new Chain();
        int[] out = {0};
        chain.link(new Node(1), "first", new Node(2), out);
        for (int i = 0; i < 200 && (i < 5 || Node.alive() > 1); i++) {
            System.gc();
            Thread.sleep(20);
        }
        System.out.println(Node.alive() + " alive: " + chain.head().id() + " " + chain.name() + ", wrote " + out[0]);
    }
}
