package dev.gatun.map.standard;

import static dev.gatun.model.Expression.argument;
import static dev.gatun.model.Expression.self;
import static dev.gatun.model.Expression.support;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.lifetimes.Storing;
import dev.gatun.map.types.Types;
import dev.gatun.map.types.WrittenMembers;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;

/** The members that several kinds of container share. */
record ContainerMembers(WrittenMembers written) {
    static final CppType INDEX = Builtin.INT64;
    static final Expression FIRST = argument(0);
    static final Expression SECOND = argument(1);

    /** An initializer list is the C++ type that crosses as a Java array. */
    static CppType arrayOf(CppType element) {
        return Named.standard("initializer_list", element.unqualified());
    }

    static CppType referenceTo(CppType type) {
        return new CppType.Reference(type, false);
    }

    Named type() {
        return written.type();
    }

    Callable.Builder method(String name) {
        return written.method(name);
    }

    /** Adds a method whose failure is reported: without it, the contents cannot be read. */
    Callable.Builder reader(String name) {
        return method(name).quiet(false);
    }

    Callable.Builder constructor(Expression... arguments) throws Unmappable {
        return written.constructor(holdsPointers() ? Dependency.REFERS : Dependency.NONE, arguments);
    }

    /** Makes a method that stores its arguments keep reachable what they point to. */
    Callable.Builder storing(Callable.Builder method) {
        return new Storing(written.crossings().types()).into(method);
    }

    /** Marks a method that may take elements out, so that what was kept for them can go. */
    Callable.Builder shrinking(Callable.Builder method) {
        Storing storing = new Storing(written.crossings().types());
        return method.withIf(type().arguments().stream().anyMatch(storing::keepsFor), Method.Flag.SHRINKS);
    }

    /** Marks a method that returns copies of elements, which need what the container keeps for them. */
    Callable.Builder copying(Callable.Builder method, CppType element) {
        boolean hasPointers = new Storing(written.crossings().types()).hasPointers(element);
        return method.withIf(hasPointers, Method.Flag.RESULT_KEEPS_POINTERS);
    }

    void addConstructorsAndAssignment() throws Unmappable {
        constructor();
        Input other = Input.of("other", CppType.constReference(type())).withOneForm();
        written.constructor(holdsPointers() ? Dependency.COPY : Dependency.NONE, FIRST)
                .taking(other);
        boolean owns = written.receiver().dependency() == Dependency.NONE;
        Callable.Builder put = method("put").doing(self().assign(FIRST));
        if (owns) {
            new Storing(written.crossings().types()).assigning(put.taking(other).with(Method.Flag.RESIZES), type());
        } else {
            put.taking(other.with(Parameter.Effect.VIEWED));
        }
    }

    void addSize() {
        method("size").giving(INDEX, self().member("size").call());
        method("empty").giving(Builtin.BOOL, self().member("empty").call());
    }

    /** Adds access by position, and to the raw elements if they are {@code contiguous}. */
    void addIndexed(CppType element, boolean contiguous) {
        // The elements of a vector of bool have no address.
        CppType reference = element.unqualified() instanceof Builtin ? element : referenceTo(element);
        Expression at = support("at").call(self(), FIRST);
        Expression nonEmpty = support("non_empty").call(self());
        reader("get").taking("i", INDEX).giving(reference, at);
        copying(method("get"), element).giving(arrayOf(element), self());
        method("front").giving(reference, nonEmpty.member("front").call());
        method("back").giving(reference, nonEmpty.member("back").call());
        if (!(element instanceof CppType.Const)) {

            storing(shrinking(method("put"))
                            .taking("i", INDEX)
                            .taking("value", element)
                            .doing(at.assign(SECOND)))
                    .withIf(endsBorrowsOf(element), Method.Flag.RESIZES_ELEMENT);
        }
        if (element.unqualified() instanceof Builtin && element != Builtin.BOOL && contiguous) {
            method("data")
                    .giving(
                            new CppType.Pointer(element.unqualified()),
                            self().member("data").call());
        }
    }

    /** Returns whether overwriting an element ends what was borrowed from it. */
    boolean endsBorrowsOf(CppType element) {
        Types types = written.crossings().types();
        return new Storing(types).movesElements(element);
    }

    void addLookup(CppType key) {
        method("contains")
                .taking("key", CppType.constReference(key))
                .giving(Builtin.BOOL, self().member("count").call(FIRST));
        shrinking(method("erase"))
                .taking("key", CppType.constReference(key))
                .giving(INDEX, self().member("erase").call(FIRST))
                .with(Method.Flag.RESIZES);
        addClear();
    }

    void addClear() {
        shrinking(method("clear")).doing(self().member("clear").call()).with(Method.Flag.RESIZES);
    }

    /** Adds the constructor that takes elements as varargs. They go into a {@code collected}, which {@code argument} passes on. */
    void addFromElements(CppType element, CppType collected, Expression argument) {
        try {
            constructor(argument)
                    .taking(elements("elements", element, collected))
                    .with(Method.Flag.VARARGS);
        } catch (Unmappable reportedWithGet) {
            // The container can still be made empty, and copied.
        }
    }

    /** Returns a parameter that takes a Java array, as a {@code collected}. */
    Input elements(String name, CppType element, CppType collected) throws Unmappable {
        return Input.of(name, arrayOf(element)).crossingAs(written.crossings().elements(element, collected, false));
    }

    boolean isNumber(CppType element) throws Unmappable {
        return written.crossings().types().scalar(element.unqualified()).orElse(null) instanceof Scalar scalar
                && scalar.primitive() != Primitive.BOOLEAN;
    }

    /** Returns whether its Java type extends {@code Pointer}. */
    boolean isObject(CppType element) {
        try {
            return written.crossings()
                    .parameter(element)
                    .primary()
                    .parts()
                    .anyMatch(
                            part -> part instanceof Instance || part instanceof SmartPointer || part instanceof Buffer);
        } catch (Unmappable reportedWithGet) {
            return false;
        }
    }

    private boolean holdsPointers() {
        return written.crossings().types().classes().get(type()).is(CppClass.Trait.HOLDS_POINTERS);
    }
}
