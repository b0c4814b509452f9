import java.util.concurrent.FutureTask;

/** Runs a case's program on a virtual thread. */
public class OnAVirtualThread {
    public static void main(String[] arguments) throws Exception {
        FutureTask<Object> program = new FutureTask<>(
                () -> Class.forName("Check").getMethod("main", String[].class).invoke(null, (Object) arguments));
        Thread.ofVirtual().name("main").start(program);
        program.get();
    }
}
