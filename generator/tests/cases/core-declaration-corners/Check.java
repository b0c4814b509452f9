import demo.*;

import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        functions();
        classes();
    }

    static void functions() throws Exception {
        Token token = new Token();
        show("awkward comment", () -> documented());
        show("through aliases", () -> trailing(token, token) + " " + deduced(token));
        show("parameter names", () -> unnamed(1, 2, 3) + " " + shadowing(1, 2, 3, 4));
        show("const and rvalue results", () -> const_result().id() + " " + moved(token).id());
        show("std::byte", () -> flip((byte) 1));
        show("characters", () -> (int) next_unit((short) 65) + " " + next_point(0x1F600));
        show("past the registers", () -> many(1, 1, (byte) 1, 1, 1, true, (short) 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2));
        show("defaults add up", () -> redeclared() + " " + redeclared(3) + " " + redeclared(3, 4));
        show("linkage", () -> internal() + " " + c_linkage() + " " + cpp_linkage());
        show("behind a macro", () -> masked(5));
        show("using-declared", () -> exported() + " " + new Widget().id());
        show("completed later", () -> make_later().id());
        show("thread_local", () -> per_thread());
    }

    static void classes() throws Exception {
        show("own operator&", () -> new Outer().evasive().self().id());
        show("no operator new", () -> stack_only().id() + " " + new StackOnly().id());
        show("explicit copy", () -> new Explicit(new Explicit()).id());
        show("throwing destructor", () -> new Throwing().id());
        Packed packed = new Packed();
        packed.value(1L << 40);
        Wire wire = new Wire();
        wire.length(5);
        show("packed", () -> packed.value() + " " + packed.token().id() + " " + wire.length());
        show("static and member overloads",
                () -> Overloaded.pick(1) + " " + new Overloaded().pick(1.0) + " " + new Overloaded().pick(""));
    }
}
