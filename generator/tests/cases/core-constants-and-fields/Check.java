import demo.*;
import java.util.ArrayList;
import java.util.List;

import static checks.Checks.overloads;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    static final Class<?> GLOBAL = demo.global.demo.class;

    public static void main(String[] a) throws Exception {
        compileTimeConstants();
        otherConstants();
        variables();
        enums();
        fields();
    }

    static void compileTimeConstants() throws Exception {
        show("integers", () -> List.of(CFG_NEGATIVE, CFG_ALIAS, CFG_SMALLEST, kAnonymous));
        show("keep their bits", () -> kByte + " " + (int) kTop);
        show("char and bool", () -> (char) CFG_LETTER + " " + CFG_ENABLED);
        show("floating", () -> (kThird == 1.0f / 3) + " " + CFG_INFINITY);
        show("escapes", () -> CFG_ESCAPES.equals("a\"b\\c\n\\" + "u0041*/\u00e9"));
        show("strings", () -> kName + kSuffix);
    }

    static void otherConstants() throws Exception {
        show("pointer macro", () -> CFG_INVALID().address());
        show("enum macro", () -> CFG_DEFAULT_MODE());
        show("enum member", () -> Settings.kPreferred());
        show("object", () -> kRed().r() + " " + overloads(GLOBAL, "kRed"));
        show("array", () -> kPrimes(2));
        show("made at start-up", () -> kGreeting() + " " + kComputed());
    }

    static void variables() throws Exception {
        scale(0.5);
        show("primitive", () -> scale());
        show("null pointer", () -> selected());
        selected(kRed());
        show("pointer", () -> selected().r());
    }

    static void enums() throws Exception {
        show("value", () -> (char) Mode.Safe.value);
        show("alias", () -> Mode.Default.value == mode_of((byte) 's').value);
        show("unlisted", () -> thrown(() -> mode_of((byte) 77)).getMessage().matches(".*(Mode.*77|77.*Mode).*"));
        Perm both = or(Perm.Read, Perm.Write);
        show("flags", () -> both.value() + " " + both.equals(new Perm((byte) 3)) + " " + Perm.class.isRecord());
        show("operator on its left operand", () -> Perm.Read.or(Perm.Write).value());
        show("awkward names", () -> Word._native.value + " " + Word._null.value + " " + Word.values().length);
    }

    static void fields() throws Exception {
        Settings s = new Settings();
        show("const", () -> s.version() + " " + overloads(Settings.class, "version"));
        show("const array", () -> s.limits(1) + " " + overloads(Settings.class, "limits").contains("(int short)"));
        show("value-initialised", () -> List.of(s.verbose(), s.both(), s.background().g(), last_cell(s)));
        s.reads(1);
        s.ticks(2);
        s.verbose(true);
        s.mode(Mode.Safe);
        s.perm(Perm.Write);
        show("qualified and packed", () -> List.of(s.reads(), s.ticks(), s.verbose(), s.mode(), s.perm().value()));
        s.palette(0).g(9);
        s.palette(1, kRed());
        s.labels(1, "second");
        show("arrays of objects", () -> s.palette(0).g() + " " + s.palette(1).r() + " " + s.labels(1));
        show("past the end", () -> s.palette(2));
        s.matrix(1, 2, 8);
        show("two dimensions", () -> s.matrix(1, 2) + " " + last_cell(s));
        s.background(kRed());
        s.background().b(1);
        show("setter copies", () -> s.background().r() + " " + kRed().b());
        s.low((short) 1);
        s.high((short) 1);
        show("anonymous in anonymous", () -> s.both());
        s.origin().y(6);
        show("unnamed type", () -> s.origin().y());
        show("empty optional", () -> s.timeout());
        s.timeout(30);
        s.ports(new int[] {80, 443});
        show("optional and vector", () -> s.timeout() + " " + elements(s.ports()));
        Alias alias = new Alias(s.background());
        show("references", () -> alias.color().b() + " " + alias.red());
    }

    static RuntimeException thrown(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            return e;
        }
        return null;
    }

    static List<Object> elements(Iterable<?> container) {
        List<Object> elements = new ArrayList<>();
        container.forEach(elements::add);
        return elements;
    }
}
