package dev.gatun.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.request.Directive;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TypeMappingTest {
    private final Declared header = new Declared();

    @Test
    void numbersKeepTheirWidthOnEveryPlatform() {
        header.function(
                Builtin.UNSIGNED_CHAR, "f", Builtin.UNSIGNED_INT, Builtin.LONG, Builtin.SIZE, Builtin.LONG_DOUBLE);

        assertThat(header.signatures()).containsExactly("byte f(int, long, long, double)");
    }

    @Test
    void aStringIsTextOrBytesInBothDirections() {
        header.function(StandardTypes.STRING, "f", CppType.constReference(StandardTypes.STRING));

        assertThat(header.signatures())
                .containsExactlyInAnyOrder(
                        "String f(String)", "String f(byte[])", "byte[] f_bytes(String)", "byte[] f_bytes(byte[])");
    }

    @Test
    void theFormsOfPointersDoNotMultiply() {
        header.function(Builtin.VOID, "f", new CppType.Pointer(Builtin.INT), new CppType.Pointer(Builtin.FLOAT));

        assertThat(header.signatures())
                .containsExactlyInAnyOrder(
                        "void f(IntPointer, FloatPointer)",
                        "void f(int[], float[])",
                        "void f(IntBuffer, FloatBuffer)",
                        "void f(MemorySegment, MemorySegment)");
    }

    @Test
    void anOptionalIsNullableGoingInAndAnOptionalComingOut() {
        Named optional = Named.standard("optional", Builtin.INT);
        header.function(optional, "f", optional);

        assertThat(header.signatures())
                .containsExactlyInAnyOrder("Optional<Integer> f(Integer)", "Optional<Integer> f(int)");
    }

    @Test
    void aVectorAlsoTakesAnArrayUnlessItIsChanged() {
        Named vector = header.instance("std::vector", Builtin.DOUBLE);
        header.function(Builtin.VOID, "read", CppType.constReference(vector))
                .function(Builtin.VOID, "change", new CppType.Reference(vector, false));

        assertThat(header.signatures())
                .containsExactlyInAnyOrder(
                        "void read(DoubleVector)", "void read(double[])", "void change(DoubleVector)");
    }

    @Test
    void aSmartPointerIsItsObjectAndSaysWhoOwnsIt() {
        Named point = header.type("Point");
        header.say(Directive.Kind.SMART_POINTER, "Ref")
                .function(Named.standard("unique_ptr", point), "a")
                .function(CppType.constReference(Named.standard("unique_ptr", point)), "b")
                .function(Named.standard("shared_ptr", point), "c")
                .function(Named.instance(Name.global("Ref"), List.of(point)), "d");

        assertThat(header.signatures()).containsExactly("Point a()", "Point b()", "Point c()", "Point d()");
        assertThat(header.globals())
                .map(method -> ((SmartPointer) method.result()).kind())
                .containsExactly(
                        SmartPointer.Kind.UNIQUE,
                        SmartPointer.Kind.BORROWED,
                        SmartPointer.Kind.SHARED,
                        SmartPointer.Kind.OTHER);
    }

    @Test
    void aValueThatCppWouldChangeInPlaceIsReported() {
        header.function(
                Builtin.VOID, "f", new CppType.Reference(Named.standard("basic_string_view", Builtin.CHAR), false));

        assertThat(header.signatures()).isEmpty();
        assertThat(header.map().unbound())
                .map(Unbound::detail)
                .containsExactly("std::string_view is a Java value, which C++ cannot change in place");
    }

    @Test
    void onlyTheNamedParameterIsKept() {
        CppType point = new CppType.Pointer(header.type("Point"));
        CppType text = new CppType.Pointer(CppType.constant(Builtin.CHAR));
        header.say(Directive.Kind.KEPT_PARAMETER, "f", "a", "c").function(Builtin.VOID, "f", point, point, text, text);

        assertThat(header.globals())
                .filteredOn(method -> method.signature().equals("f(Point, Point, String, String)"))
                .flatMap(Method::parameters)
                .map(Parameter::effects)
                .containsExactly(
                        Set.of(Parameter.Effect.KEPT, Parameter.Effect.LASTING), Set.of(),
                        Set.of(Parameter.Effect.KEPT, Parameter.Effect.LASTING), Set.of());
    }
}
