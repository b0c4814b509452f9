import demo.*;
import dev.gatun.runtime.NativeString;
import java.util.HexFormat;
import org.bytedeco.javacpp.BytePointer;

import static checks.Checks.attempt;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        binaryArguments();
        binaryResults();
        resultsThatPointIntoArguments();
        mutableStrings();
        fieldsAndElements();
    }

    static void binaryArguments() throws Exception {
        byte[] raw = {(byte) 0xff, 0, (byte) 0x80};
        show("string", () -> length(raw));
        show("view", () -> view_length(raw));
        show("const char*", () -> first_byte(raw));
        show("BytePointer", () -> first_byte(new BytePointer(raw).position(2)));
        show("several", () -> hex(concat_bytes(raw, raw, new byte[] {1, 2})));
        show("empty", () -> length(new byte[0]) + " " + view_length(""));
        show("constructor", () -> hex(new Entry(raw).key_bytes()));
        show("null string", () -> length((String) null));
        show("null view", () -> view_length((byte[]) null));
        show("beyond the BMP", () -> length("\uD83D\uDE00"));
        show("large", () -> reversed("ab".repeat(500_000)).equals("ba".repeat(500_000)));
    }

    static void binaryResults() throws Exception {
        show("string", () -> hex(magic_bytes()));
        show("view", () -> hex(magic_view_bytes()));
        BytePointer text = latin1_bytes();
        show("const char*", () -> text.get(0) & 0xff);
        show("null", () -> absent() + " " + absent_bytes());
        show("both ways", () -> hex(reversed_bytes(new byte[] {1, 0, -1})));
        show("not UTF-8", () -> magic().length());
    }

    static void resultsThatPointIntoArguments() throws Exception {
        String filler = "x".repeat(40);
        show("const char*", () -> skip(filler + "end", 40));
        show("view", () -> tail("-" + filler).equals(filler));
        show("reference", () -> longer("y", filler).equals(filler));
    }

    static void mutableStrings() throws Exception {
        StringBuilder builder = new StringBuilder("hi");
        shout(builder);
        show("reference", () -> builder.toString().equals("hi!\u20ac"));
        NativeString bytes = new NativeString();
        show("pointer", () -> fetch("k", bytes) + " " + hex(bytes.bytes()));
        show("null pointer", () -> fetch("k", (StringBuilder) null));
        attempt("null reference", () -> shout((StringBuilder) null));
        StringBuilder x = new StringBuilder("x"), y = new StringBuilder("yy");
        exchange_text(x, y);
        show("two", () -> x + " " + y);
        byte[] buffer = new byte[4];
        show("char* is a buffer", () -> copy_name(buffer, 4) + " " + hex(buffer));
    }

    static void fieldsAndElements() throws Exception {
        Entry entry = new Entry();
        entry.key(new byte[] {0, -1});
        show("bytes", () -> hex(entry.key_bytes()));
        entry.key("text");
        show("returned reference", () -> entry.mutable_key());
        show("const char*", () -> entry.note());
        entry.tag(1, (byte) 'z');
        show("char array", () -> (char) entry.tag(1));
        show("element", () -> hex(chunks().get_bytes(0)));
        show("empty is not absent", () -> maybe(true).isPresent() + " " + maybe(false).isPresent());
    }

    static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }
}
