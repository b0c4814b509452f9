package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.model.ClassType;
import dev.gatun.model.ClassType.Trait;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.List;

/**
 * JavaCPP's {@code new Foo(pointer)}, which its {@code getPointer(Foo.class)} needs too. Only plain structs get one: beside
 * a constructor of C++ that takes one argument, it would turn a wrong argument into a cast.
 */
record CastingConstructors(MergedApi api, boolean wanted) {
    void print(ClassType type, Imports imports, Code code) {
        if (appliesTo(type)) {
            code.gap().line("/** Borrows the object at an address, unchecked. Given null, it is a null pointer. */");
            code.open("public " + type.simpleName() + "(" + imports.type(ClassName.POINTER) + " pointer)")
                    .line("super($TYPE);")
                    .line("$TYPE.reinterpret(this, pointer);")
                    .close();
        }
    }

    /** Returns whether Java would choose this for {@code new Foo(null)}, which is meant as the cast. */
    boolean takesItsNull(Method method) {
        return isCopy(method)
                && api.row(method.owner())
                        .filter(row -> row.declaration() instanceof ClassType type && appliesTo(type))
                        .isPresent();
    }

    private boolean appliesTo(ClassType type) {
        return wanted
                && (type.is(Trait.TRIVIAL) || type.is(Trait.OPAQUE))
                && api.methodsOf(type.name())
                        .filter(method -> method.isConstructor() && takesOne(method))
                        .allMatch(CastingConstructors::isCopy);
    }

    private static boolean takesOne(Method method) {
        int count = method.parameters().size();
        return count == 1 || (count == 2 && method.is(Method.Flag.VARARGS));
    }

    private static boolean isCopy(Method method) {
        return method.isConstructor() && method.parameterTypes().equals(List.of(ClassName.own(method.owner())));
    }
}
