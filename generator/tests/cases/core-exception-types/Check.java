import demo.*;
import dev.gatun.runtime.NativeException;
import org.bytedeco.javacpp.PointerScope;

import static checks.Checks.attempt;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] a) throws Exception {
        dynamicTypes();
        nothingLeaks();
        missingSymbols();
    }

    static void dynamicTypes() throws Exception {
        show("nested", () -> failure(() -> throw_nested()).nativeType());
        show("UTF-8 message", () -> failure(() -> throw_nested()).getMessage().equals("d\u00e9lai"));
        show("template", () -> failure(() -> throw_template()).nativeType());
        show("not a std::exception", () -> failure(() -> throw_plain_struct()).nativeType());
        show("standard", () -> failure(() -> throw_bad_alloc()).nativeType());
        show("long message", () -> failure(() -> throw_long_message()).getMessage().length());
        show("with out parameters",
                () -> failure(() -> write_then_throw(new int[1], new StringBuilder())).getMessage());
        show("exception class as a value", () -> new Failure("made in Java").what());
    }

    static void nothingLeaks() throws Exception {
        try (PointerScope scope = new PointerScope()) {
            Transaction transaction = new Transaction(false);
            show("constructor", () -> failure(() -> new Transaction(true)).getMessage());
            show("copying an argument", () -> failure(() -> commit(new Lock(), transaction)).getMessage());
            attempt("setting a field", () -> new Journal().last(transaction));
        }
        show("locks", () -> Lock.held());
    }

    static void missingSymbols() throws Exception {
        show("exported", () -> version() + " " + new Cursor().step());
        show("function", () -> backup(1));
        show("names itself", () -> thrown(() -> backup(1)).getMessage().contains("backup"));
        show("its caller", () -> backup_all());
        show("variable", () -> backup_count());
        show("method", () -> new Cursor().rewind());
    }

    static NativeException failure(Runnable action) {
        return (NativeException) thrown(action);
    }

    static RuntimeException thrown(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            return e;
        }
        return null;
    }
}
