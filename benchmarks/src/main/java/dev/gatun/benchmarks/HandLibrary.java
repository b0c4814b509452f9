package dev.gatun.benchmarks;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** The functions of {@code by_hand.cpp}. */
final class HandLibrary {
    static {
        System.loadLibrary("hand_workloads");
    }

    static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);
    static final MethodHandle ADD = link("add", JAVA_INT, JAVA_INT, JAVA_INT);
    static final MethodHandle ADD_INLINE = critical("add_inline", JAVA_INT, JAVA_INT, JAVA_INT);
    static final MethodHandle COUNTER = link("counter", JAVA_LONG, JAVA_INT);
    static final MethodHandle INCREASE = link("increase", JAVA_INT, JAVA_LONG, JAVA_INT);
    static final MethodHandle GAUGE = link("gauge", JAVA_LONG, JAVA_INT);
    static final MethodHandle RAISE = critical("raise", JAVA_INT, JAVA_LONG, JAVA_INT);
    static final MethodHandle MAKE_POINT = link("make_point", JAVA_LONG, JAVA_DOUBLE, JAVA_DOUBLE);
    static final MethodHandle ECHO = link("echo", JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
    static final MethodHandle SUM = link("sum", JAVA_LONG, JAVA_LONG, JAVA_LONG);
    static final MethodHandle SUM_VIEW = link("sum_view", JAVA_LONG, JAVA_LONG, JAVA_LONG);
    static final MethodHandle VISIT_ALL = link("visit_all", JAVA_LONG, JAVA_LONG, JAVA_INT);
    static final MethodHandle FAIL = link("fail", JAVA_INT, JAVA_INT, JAVA_LONG, JAVA_LONG);
    static final MethodHandle ENDS = link("ends", JAVA_FLOAT, JAVA_LONG, JAVA_LONG);
    static final MethodHandle ENDS_IN_PLACE = Linker.nativeLinker()
            .downcallHandle(
                    find("ends"), FunctionDescriptor.of(JAVA_FLOAT, ADDRESS, JAVA_LONG), Linker.Option.critical(true));
    static final MethodHandle MARK_END = action("mark_end", JAVA_LONG, JAVA_LONG);
    static final MethodHandle LENGTH_OF = link("length_of", JAVA_LONG, JAVA_LONG, JAVA_LONG);
    static final MethodHandle LETTERS = link("letters", JAVA_LONG, JAVA_LONG);
    static final MethodHandle TOTAL_LENGTH = link("total_length", JAVA_LONG, JAVA_LONG, JAVA_LONG);
    static final MethodHandle STORE = link("store", JAVA_LONG);
    static final MethodHandle FLOATS = link("floats", JAVA_LONG, JAVA_LONG);
    static final MethodHandle POINTS = link("points", JAVA_LONG, JAVA_LONG);
    static final MethodHandle WORDS = action("words", JAVA_LONG, JAVA_LONG);
    static final MethodHandle DELETE = Linker.nativeLinker().downcallHandle(FunctionDescriptor.ofVoid(JAVA_LONG));
    static final MemorySegment DELETE_COUNTER = find("delete_counter");
    static final MemorySegment DELETE_GAUGE = find("delete_gauge");
    static final MemorySegment DELETE_POINT = find("delete_point");
    static final long VISITOR = visitor();

    private HandLibrary() {}

    static int visit(int i) {
        return 2 * i;
    }

    private static MemorySegment find(String name) {
        return SymbolLookup.loaderLookup().find("hand_" + name).orElseThrow();
    }

    private static MethodHandle link(String name, MemoryLayout result, MemoryLayout... parameters) {
        return Linker.nativeLinker().downcallHandle(find(name), FunctionDescriptor.of(result, parameters));
    }

    private static MethodHandle action(String name, MemoryLayout... parameters) {
        return Linker.nativeLinker().downcallHandle(find(name), FunctionDescriptor.ofVoid(parameters));
    }

    private static MethodHandle critical(String name, MemoryLayout result, MemoryLayout... parameters) {
        return Linker.nativeLinker()
                .downcallHandle(find(name), FunctionDescriptor.of(result, parameters), Linker.Option.critical(false));
    }

    private static long visitor() {
        FunctionDescriptor shape = FunctionDescriptor.of(JAVA_INT, JAVA_INT);
        try {
            MethodHandle visit = MethodHandles.lookup().findStatic(HandLibrary.class, "visit", shape.toMethodType());
            return Linker.nativeLinker()
                    .upcallStub(visit, shape, Arena.global())
                    .address();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("visit", e);
        }
    }
}
