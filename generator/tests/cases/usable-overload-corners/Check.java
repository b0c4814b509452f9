import static checks.Checks.show;
import static demo.global.demo.*;

import demo.*;
import dev.gatun.runtime.NativeException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.Stream;
import org.bytedeco.javacpp.BytePointer;

public class Check {
    /** Returns whether a function has an overload that starts with these types. */
    static boolean takes(String name, Class<?>... types) {
        return Stream.of(demo.global.demo.class.getMethods())
                .anyMatch(method -> method.getName().equals(name)
                        && Arrays.equals(Arrays.copyOf(method.getParameterTypes(), types.length), types));
    }

    public static void main(String[] args) {
        show("null text", () -> locale(6, null) + " " + locale(6, new byte[] {1}) + " " + locale(6, new BytePointer("C")));
        show("one null", () -> query("a", null) + " " + query(null, new int[1]) + " " + query("a", new int[1]));
        show("memory", () -> fill(new byte[1], null) + " " + fill(null, new int[1]) + " " + fill(ByteBuffer.allocateDirect(1), new int[1]));
        show("default", () -> greet(1, null, 10) + " " + greet(1, new byte[2], 10));
        show("rivals", () -> pick(new float[1], 1) + " " + pick(new float[1], 1.5));
        show("longer", () -> unlock(new byte[1], null) + " " + unlock("a", null));

        show("name and data", () -> load("ab", new byte[] {0, 5}, 2) + " " + load("ab", new byte[] {0, 5}, 2, null));
        show("key and value", () -> store("k", new byte[] {0, 0, 0}));
        show("strings", () -> join(2, new String[] {"a", "bcd"}));
        show("strings that come out", () -> takes("get_label", long.class, String[].class) + " " + takes("label_at", long.class, String[].class));
        show("null for data", () -> option("a", null) + " " + option("a", new byte[1], "b"));
        show("string and object", () -> search("ab", new Pattern("c")) + " " + search("ab", "c"));

        Table table = new Table();
        show("boxes", () -> String.join(" ", table.insert("a", 1), table.insert("b", new Value(0.5)), table.insert("c", new Bytes()),
                table.insert(new Text("d"), 0.5), table.insert(new Bytes(), 1), table.insert("e", "f")));
        show("keys", () -> define("ab", 1) + " " + define(new byte[3], new Value(1)) + " " + takes("define", byte[].class, int.class));
        show("lambda", () -> walk(node -> {}) + " " + walk(node -> {}, "prefix"));

        show("enum", () -> Level.of(1) + " " + Level.of(200) + " " + Level.of(Level.High.value));
        show("boolean enum", () -> Switch.of(1));
        show("no such value", () -> Level.of(257));

        try {
            fail_unseen();
        } catch (NativeException e) {
            // Microsoft's library cannot lend the exception itself.
            boolean lent = e instanceof AnyError.Thrown thrown && thrown.object().code() == 8;
            show("unseen", () -> e.getMessage() + " " + (lent || System.getProperty("os.name").startsWith("Windows")));
        }
        try {
            fail_parse();
        } catch (ParseError.Thrown e) {
            show("field", () -> e.getMessage() + " " + e.object().line());
        }
        try {
            fail_mute();
        } catch (Mute.Thrown e) {
            show("no what", () -> e.getMessage());
        }
    }
}
