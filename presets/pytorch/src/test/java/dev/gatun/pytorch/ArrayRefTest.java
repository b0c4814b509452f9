package dev.gatun.pytorch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every view can be made from its vector, and none from a {@code Pointer} that a mistaken argument would fall into. */
class ArrayRefTest {
    private static final Map<String, String> VIEWS = instancesOf("c10::ArrayRef");
    private static final Map<String, String> VECTORS = instancesOf("std::vector");

    /** C++ has no vector of const objects, and its vector of bool has no elements to point at. */
    static Stream<String> elements() {
        return VIEWS.keySet().stream().filter(element -> !element.matches("bool|const .*[^*]"));
    }

    @Test
    void findsTheViews() {
        assertThat(elements().map(VIEWS::get))
                .contains("LongArrayRef", "DoubleArrayRef", "TensorArrayRef", "TensorIndexArrayRef")
                .hasSizeGreaterThan(25);
    }

    @ParameterizedTest
    @MethodSource("elements")
    void isMadeFromItsVector(String element) throws ReflectiveOperationException {
        assertThat(VECTORS).containsKey(element);
        Class<?> view = Class.forName("dev.gatun.pytorch." + VIEWS.get(element));
        Class<?> vector = Class.forName("dev.gatun.pytorch." + VECTORS.get(element));

        Object made =
                view.getConstructor(vector).newInstance(vector.getConstructor().newInstance());

        assertThat(view.getMethod("size").invoke(made)).isEqualTo(0L);
        assertThat(view.getConstructors())
                .noneMatch(constructor ->
                        constructor.getParameterCount() == 1 && constructor.getParameterTypes()[0] == Pointer.class);
    }

    @Test
    void showsTheElementsOfItsVector() {
        LongArrayRef view = new LongArrayRef(new LongVector(4L, 5L, 6L));

        assertThat(view.size()).isEqualTo(3);
        assertThat(view.at(2)).isEqualTo(6);
    }

    /** Returns the Java class of each instance of a template, by its argument. */
    private static Map<String, String> instancesOf(String template) {
        Pattern line = Pattern.compile("^class ([\\w.]+) \"" + template + "<([^\"]*)>\"");
        Map<String, String> classes = new TreeMap<>();
        try (Stream<String> api = Files.lines(Path.of("pytorch.api"))) {
            api.filter(text -> text.startsWith("class "))
                    .flatMap(text -> line.matcher(text).results())
                    .forEach(match -> classes.put(match.group(2), match.group(1).replace('.', '$')));
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
        return classes;
    }
}
