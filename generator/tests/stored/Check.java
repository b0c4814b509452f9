import static locks.global.demo.*;

import dev.gatun.runtime.NativeException;
import locks.*;

public class Check {
    public static void main(String[] arguments) {
        Lock lock = new Lock();
        int sum = 0;
        for (int level : lock.levels().put(0, 5)) sum += level;
        System.out.println(sum + " " + lock.set(1) + " " + size_of(new Source(new Point())));
        System.out.println(depths().get("Gatun") + " " + retry(why -> why.length()) + " " + hidden());
        try {
            jam();
        } catch (NativeException e) {
            System.out.println(e.getMessage().endsWith("stuck"));
        }
    }
}
