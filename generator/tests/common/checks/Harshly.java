package checks;

/** Runs a case's program while another thread collects garbage again and again. */
public final class Harshly {
    private Harshly() {}

    public static void main(String[] args) throws Exception {
        Thread collector = new Thread(() -> {
            for (; ; ) {
                long start = System.nanoTime();
                System.gc();
                // The program gets four fifths of the time.
                java.util.concurrent.locks.LockSupport.parkNanos(4 * (System.nanoTime() - start));
            }
        });
        collector.setDaemon(true);
        collector.start();
        Class.forName("Check").getMethod("main", String[].class).invoke(null, (Object) args);
    }
}
