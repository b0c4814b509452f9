package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;

/** Turns libclang's visitors into lists, so that no other Java code runs beneath a native frame. */
final class Visitors {
    private static final int CONTINUE = 1;
    private static final ThreadLocal<List<Cursor>> VISITED = ThreadLocal.withInitial(ArrayList::new);

    static final long CHILDREN =
            stub("child", FunctionDescriptor.of(JAVA_INT, Function.layout('4'), Function.layout('4'), JAVA_LONG));
    static final long PARTS = stub("part", FunctionDescriptor.of(JAVA_INT, Function.layout('4'), JAVA_LONG));

    private Visitors() {}

    static List<Cursor> visit(String function, long[] parent, long visitor) {
        Function.integer(function, parent, visitor, 0L);
        List<Cursor> visited = List.copyOf(VISITED.get());
        VISITED.get().clear();
        return visited;
    }

    @SuppressWarnings({"UnusedMethod", "UnusedVariable"})
    private static int child(MemorySegment cursor, MemorySegment parent, long data) {
        return part(cursor, data);
    }

    @SuppressWarnings("UnusedVariable")
    private static int part(MemorySegment cursor, long data) {
        VISITED.get().add(new Cursor(cursor.toArray(JAVA_LONG)));
        return CONTINUE;
    }

    private static long stub(String method, FunctionDescriptor shape) {
        try {
            var target = MethodHandles.lookup().findStatic(Visitors.class, method, shape.toMethodType());
            return Linker.nativeLinker()
                    .upcallStub(target, shape, Arena.global())
                    .address();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(method, e);
        }
    }
}
