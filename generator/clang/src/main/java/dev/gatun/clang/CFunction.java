package dev.gatun.clang;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.StructLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A function of libclang that returns an {@code R}. It is called through the record for its number of parameters, such
 * as {@link Of2}, so that javac checks the arguments.
 *
 * <p>Linking takes milliseconds, which a short run would notice. So a function is linked at its first call, and those
 * whose arguments are passed alike share one method handle.
 */
final class CFunction<R> {
    private static final Map<FunctionDescriptor, MethodHandle> HANDLES = new ConcurrentHashMap<>();

    /** Room for a returned struct, which is copied out at once. A cursor is the largest. */
    private static final ThreadLocal<SegmentAllocator> RESULT = ThreadLocal.withInitial(
            () -> SegmentAllocator.prefixAllocator(Arena.ofAuto().allocate(CStruct.CXCursor.TYPE.layout())));

    private final String name;
    private final List<CType<?>> parameters;
    private final CType<R> result;
    private volatile @Nullable Linked linked;

    /** A handle takes the address, then an allocator if it {@code returnsStruct}, and then the arguments. */
    private record Linked(MemorySegment address, MethodHandle handle, boolean returnsStruct) {}

    record Of0<R>(CFunction<R> function) {
        R call() {
            return function.call();
        }
    }

    record Of1<A, R>(CFunction<R> function) {
        R call(A a) {
            return function.call(a);
        }
    }

    record Of2<A, B, R>(CFunction<R> function) {
        R call(A a, B b) {
            return function.call(a, b);
        }
    }

    record Of3<A, B, C, R>(CFunction<R> function) {
        R call(A a, B b, C c) {
            return function.call(a, b, c);
        }
    }

    record Of4<A, B, C, D, R>(CFunction<R> function) {
        R call(A a, B b, C c, D d) {
            return function.call(a, b, c, d);
        }
    }

    record Of5<A, B, C, D, E, R>(CFunction<R> function) {
        R call(A a, B b, C c, D d, E e) {
            return function.call(a, b, c, d, e);
        }
    }

    record Of8<A, B, C, D, E, F, G, H, R>(CFunction<R> function) {
        R call(A a, B b, C c, D d, E e, F f, G g, H h) {
            return function.call(a, b, c, d, e, f, g, h);
        }
    }

    private CFunction(String name, List<CType<?>> parameters, CType<R> result) {
        this.name = name;
        this.parameters = parameters;
        this.result = result;
    }

    static <R> Of0<R> declare(String name, CType<R> result) {
        return new Of0<>(new CFunction<>(name, List.of(), result));
    }

    static <A, R> Of1<A, R> declare(String name, CType<A> a, CType<R> result) {
        return new Of1<>(new CFunction<>(name, List.of(a), result));
    }

    static <A, B, R> Of2<A, B, R> declare(String name, CType<A> a, CType<B> b, CType<R> result) {
        return new Of2<>(new CFunction<>(name, List.of(a, b), result));
    }

    static <A, B, C, R> Of3<A, B, C, R> declare(String name, CType<A> a, CType<B> b, CType<C> c, CType<R> result) {
        return new Of3<>(new CFunction<>(name, List.of(a, b, c), result));
    }

    static <A, B, C, D, R> Of4<A, B, C, D, R> declare(
            String name, CType<A> a, CType<B> b, CType<C> c, CType<D> d, CType<R> result) {
        return new Of4<>(new CFunction<>(name, List.of(a, b, c, d), result));
    }

    static <A, B, C, D, E, R> Of5<A, B, C, D, E, R> declare(
            String name, CType<A> a, CType<B> b, CType<C> c, CType<D> d, CType<E> e, CType<R> result) {
        return new Of5<>(new CFunction<>(name, List.of(a, b, c, d, e), result));
    }

    static <A, B, C, D, E, F, G, H, R> Of8<A, B, C, D, E, F, G, H, R> declare(
            String name,
            CType<A> a,
            CType<B> b,
            CType<C> c,
            CType<D> d,
            CType<E> e,
            CType<F> f,
            CType<G> g,
            CType<H> h,
            CType<R> result) {
        return new Of8<>(new CFunction<>(name, List.of(a, b, c, d, e, f, g, h), result));
    }

    String name() {
        return name;
    }

    List<CType<?>> parameters() {
        return parameters;
    }

    CType<R> result() {
        return result;
    }

    private R call(Object... arguments) {
        Linked target = linked;
        if (target == null) {
            // Threads that race here all get the same answer.
            target = link();
            linked = target;
        }
        int first = target.returnsStruct() ? 2 : 1;
        Object[] values = new Object[first + arguments.length];
        values[0] = target.address();
        if (target.returnsStruct()) {
            values[1] = RESULT.get();
        }
        for (int i = 0; i < arguments.length; i++) {
            values[first + i] = CType.encode(arguments[i]);
        }
        try {
            return result.decoder().apply((Object) target.handle().invokeExact(values));
        } catch (Throwable e) {
            throw new IllegalStateException("Cannot call " + name, e);
        }
    }

    private Linked link() {
        MemoryLayout[] layouts = parameters.stream().map(CType::passedAs).toArray(MemoryLayout[]::new);
        boolean isVoid = result.layout().byteSize() == 0;
        FunctionDescriptor descriptor =
                isVoid ? FunctionDescriptor.ofVoid(layouts) : FunctionDescriptor.of(result.passedAs(), layouts);
        return new Linked(
                Libclang.symbols().find(name).orElseThrow(() -> new UnsatisfiedLinkError("libclang has no " + name)),
                HANDLES.computeIfAbsent(descriptor, CFunction::takingAnArray),
                !isVoid && result.layout() instanceof StructLayout);
    }

    private static MethodHandle takingAnArray(FunctionDescriptor descriptor) {
        MethodHandle handle = Linker.nativeLinker().downcallHandle(descriptor);
        return handle.asSpreader(Object[].class, handle.type().parameterCount())
                .asType(MethodType.methodType(Object.class, Object[].class));
    }
}
