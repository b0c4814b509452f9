package dev.gatun.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.toolchain.Platform;
import java.beans.Expression;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.BeforeContainer;

/** Sends generated values to C++ and back, through a binding loaded into this JVM. */
class RoundTripPropertyTest {
    private static final String SEED = "20";

    private static Class<?> global;

    @BeforeContainer
    static void bindAndLoad() throws IOException, ClassNotFoundException {
        // Under target, because a loaded library cannot be deleted on every platform.
        Path out = Files.createDirectories(Path.of("target", "round-trip")).toAbsolutePath();
        BoundProgram.bind(BoundProgram.resource("echo"), out, Map.of());
        URL[] jars = {
            out.resolve("demo.jar").toUri().toURL(),
            out.resolve("demo-" + Platform.host().classifier() + ".jar").toUri().toURL()
        };
        global = new URLClassLoader(jars, RoundTripPropertyTest.class.getClassLoader()).loadClass("demo.global.demo");
    }

    /** Every width of UTF-8, and NUL; some are long enough to outgrow any small buffer. */
    @Provide
    Arbitrary<String> text() {
        Arbitrary<String> piece = Arbitraries.oneOf(
                        Arbitraries.integers().between(0, 0x7f),
                        Arbitraries.integers().between(0x80, Character.MIN_SURROGATE - 1),
                        Arbitraries.integers().between(Character.MAX_SURROGATE + 1, Character.MAX_CODE_POINT))
                .map(Character::toString)
                .list()
                .ofMaxSize(40)
                .map(characters -> String.join("", characters));
        return piece.flatMap(text -> Arbitraries.of(1, 1, 1, 7, 100, 1000).map(text::repeat));
    }

    @Property(seed = SEED)
    void textArrivesAsUtf8(@ForAll("text") String text) throws Exception {
        assertThat((byte[]) invoke(call("bytes_of", text), "get")).isEqualTo(text.getBytes(UTF_8));
    }

    @Property(seed = SEED)
    void textSurvives(@ForAll("text") String text) throws Exception {
        assertThat(call("echo_string", text)).isEqualTo(text);
        assertThat(call("echo_view", text)).isEqualTo(text);
        String withoutNul = text.replace("\0", "");
        assertThat(call("echo_c_string", withoutNul)).isEqualTo(withoutNul);
        StringBuilder builder = new StringBuilder(text);
        call("double_up", builder);
        assertThat(builder).hasToString(text + text);
    }

    @Property(seed = SEED)
    void textSurvivesACallback(@ForAll("text") String text) throws Exception {
        Class<?> function = Stream.of(global.getMethods())
                .filter(method -> method.getName().equals("through_callback"))
                .findFirst()
                .orElseThrow()
                .getParameterTypes()[1];
        Object bracket = Proxy.newProxyInstance(
                global.getClassLoader(), new Class<?>[] {function}, (_, _, arguments) -> "[" + arguments[0] + "]");

        assertThat(call("through_callback", text, bracket)).isEqualTo("[" + text + "]");
    }

    @Property(seed = SEED)
    void bytesSurvive(@ForAll byte[] bytes) throws Exception {
        assertThat((byte[]) call("echo_string_bytes", bytes)).isEqualTo(bytes);
        assertThat((byte[]) call("echo_view_bytes", bytes)).isEqualTo(bytes);
    }

    @Property(seed = SEED)
    void integersSurvive(@ForAll byte b, @ForAll short s, @ForAll int i, @ForAll long l) throws Exception {
        assertThat(call("echo_int8", b)).isEqualTo(b);
        assertThat(call("echo_uint16", s)).isEqualTo(s);
        assertThat(call("echo_uint32", i)).isEqualTo(i);
        assertThat(call("echo_int64", l)).isEqualTo(l);
        assertThat(call("echo_size", l)).isEqualTo(l);
    }

    @Property(seed = SEED)
    void integersKeepTheirBits(@ForAll byte b, @ForAll short s, @ForAll int i, @ForAll long l) throws Exception {
        assertThat(call("print_signed", b, s, i, l)).isEqualTo(b + " " + s + " " + i + " " + l);
        assertThat(call("print_unsigned", b, s, i, l))
                .isEqualTo(Byte.toUnsignedInt(b) + " " + Short.toUnsignedInt(s) + " " + Integer.toUnsignedString(i)
                        + " " + Long.toUnsignedString(l));
    }

    @Property(seed = SEED)
    void floatingPointSurvives(@ForAll int floatBits, @ForAll long doubleBits) throws Exception {
        Float single = Float.intBitsToFloat(floatBits);
        Double wide = Double.longBitsToDouble(doubleBits);
        assertThat(call("echo_float", single)).isEqualTo(single);
        assertThat(call("echo_double", wide)).isEqualTo(wide);
    }

    @Property(seed = SEED)
    void arraysSurviveAsVectors(@ForAll long[] values) throws Exception {
        assertThat((long[]) invoke(call("echo_vector", values), "get")).isEqualTo(values);
    }

    private static Object call(String function, Object... arguments) throws Exception {
        return invoke(global, function, arguments);
    }

    /** Picks the overload by the arguments' classes, which plain reflection does not. */
    private static Object invoke(Object target, String method, Object... arguments) throws Exception {
        return new Expression(target, method, arguments).getValue();
    }
}
