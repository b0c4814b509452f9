package dev.gatun.clang;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.gatun.clang.CStruct.CXCursor;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns libclang's visitors into lists. An exception cannot pass through a native frame, so a callback only collects
 * cursors, and the caller looks at them once libclang has returned.
 */
final class Visitors {
    private static final int CONTINUE = 1;
    private static final ThreadLocal<List<Cursor>> VISITED = ThreadLocal.withInitial(ArrayList::new);
    private static final MemoryLayout CURSOR = CXCursor.TYPE.passedAs();

    /** A {@code CXCursorVisitor}. */
    static final MemorySegment CHILDREN = stub("child", FunctionDescriptor.of(JAVA_INT, CURSOR, CURSOR, ADDRESS));

    /** A {@code CXFieldVisitor}, which visits bases too. */
    static final MemorySegment PARTS = stub("part", FunctionDescriptor.of(JAVA_INT, CURSOR, ADDRESS));

    private Visitors() {}

    static <P extends CStruct> List<Cursor> visit(
            CFunction.Of3<P, MemorySegment, MemorySegment, Integer> function, P parent, MemorySegment visitor) {
        function.call(parent, visitor, MemorySegment.NULL);
        List<Cursor> visited = List.copyOf(VISITED.get());
        VISITED.get().clear();
        return visited;
    }

    @SuppressWarnings({"UnusedMethod", "UnusedVariable"})
    private static int child(MemorySegment cursor, MemorySegment parent, MemorySegment data) {
        return part(cursor, data);
    }

    @SuppressWarnings("UnusedVariable")
    private static int part(MemorySegment cursor, MemorySegment data) {
        VISITED.get().add(new Cursor(CXCursor.TYPE.decoder().apply(cursor)));
        return CONTINUE;
    }

    private static MemorySegment stub(String method, FunctionDescriptor descriptor) {
        try {
            var target = MethodHandles.lookup().findStatic(Visitors.class, method, descriptor.toMethodType());
            return Linker.nativeLinker().upcallStub(target, descriptor, Arena.global());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(method, e);
        }
    }
}
