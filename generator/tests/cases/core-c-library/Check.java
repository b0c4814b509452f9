import demo.*;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

import static checks.Checks.overloads;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    static final Class<?> GLOBAL = demo.global.demo.class;

    public static void main(String[] a) throws Exception {
        store();
        declarations();
    }

    static void store() throws Exception {
        List<String> log = new ArrayList<>();
        kv_methods methods = new kv_methods();
        methods.compare((left, right) -> Long.compare(left.as().number(), right.as().number()));
        methods.log((context, message) -> log.add(message));
        kv_store store = new kv_store();
        kv_open(store, methods);
        List<kv_entry> entries = List.of(entry("low", 1), entry("high", 9));
        entries.forEach(entry -> kv_add(store, entry));
        show("table of functions", () -> log + " " + kv_smallest(store).key().name());
        show("linked", () -> entries.get(1).next().kind() == KV_NUMBER);
        kv_stat stat = new kv_stat();
        kv_stat(store, stat);
        show("struct named like a function", () -> stat.entries());
        kv_close(store);
        Reference.reachabilityFence(entries);
    }

    static void declarations() throws Exception {
        show("macros", () -> KV_FULL + " " + KV_NO_ID);
        show("C++ keywords", () -> kv_rename(5, 3));
        byte[] digest = new byte[4];
        kv_hash("abcd", digest);
        show("array typedef", () -> hex(digest));
        kv_blob blob = kv_blob_of("xyz");
        show("flexible array", () -> blob.length() + " " + (char) blob.bytes(2));
        kv_free(blob);
        show("FILE", () -> kv_dump(null));
        show("string of unknown length", () -> kv_version());
        show("static inline", () -> kv_twice(4));
        show("variadic", () -> overloads(GLOBAL, "kv_printf"));
    }

    static kv_entry entry(String name, long number) {
        kv_entry entry = new kv_entry();
        entry.key().name(name);
        entry.kind(KV_NUMBER);
        entry.as().number(number);
        return entry;
    }

    static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }
}
