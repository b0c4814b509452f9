import demo.Megabyte;
import java.nio.file.Files;
import java.nio.file.Path;

import static demo.global.demo.*;

/** Prints how many objects it made, and the kernel's record of the peak resident size in KiB. */
public class Check {
    public static void main(String[] a) throws Exception {
        int made = 0;
        for (int i = 0; i < 20_000; i++) {
            made += (i < 10_000 ? new Megabyte() : by_value()).last();
        }
        System.out.println(made);
        for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
            if (line.startsWith("VmHWM:")) {
                System.out.println(line.replaceAll("\\D", ""));
            }
        }
    }
}
