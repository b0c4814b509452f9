package dev.gatun.runtime.glue;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Array;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChangesTest {
    static Stream<Element> elements() {
        return Stream.of(
                Element.BOOLEAN,
                Element.BYTE,
                Element.SHORT,
                Element.INT,
                Element.LONG,
                Element.FLOAT,
                Element.DOUBLE,
                new Element(long.class, Integer.BYTES, false));
    }

    /** Java writes every element that C++ does not, as another thread might. */
    @ParameterizedTest
    @MethodSource("elements")
    void onlyWhatCppChangedGoesBack(Element element) {
        Random random = new Random(1);
        for (int count : new int[] {0, 1, 3, 16, 17, 129, 255, 2048, 2051, 20_001}) {
            for (double share : new double[] {0, 0.001, 0.5, 0.999, 1}) {
                Object array = Array.newInstance(element.javaType(), count);
                Object expected = Array.newInstance(element.javaType(), count);
                try (Frame frame = random.nextBoolean() ? Frame.open() : Frame.lasting()) {
                    if (random.nextBoolean()) {
                        frame.pointer(array, element, false);
                    }
                    long copy = frame.pointer(array, element, true);
                    Object byCpp = Array.newInstance(element.javaType(), count);
                    for (int i = 0; i < count; i++) {
                        Object value = array instanceof boolean[] ? (Object) true : (Object) (byte) (1 + i % 100);
                        Array.set(random.nextDouble() < share ? byCpp : array, i, value);
                        Array.set(expected, i, value);
                    }
                    element.write(byCpp, copy);
                }
                assertThat(array).as("%d elements, %s changed", count, share).isEqualTo(expected);
            }
        }
    }

    @Test
    void realsAreComparedByTheirBits() {
        for (int count : new int[] {3, 3000}) {
            double[] reals = new double[count];
            reals[1] = Double.NaN;
            reals[2] = Double.NaN;
            long otherNaN = Double.doubleToRawLongBits(Double.NaN) + 1;
            try (Frame frame = Frame.open()) {
                long copy = frame.pointer(reals, Element.DOUBLE, true);
                Memory.put64(copy, Double.doubleToRawLongBits(-0.0));
                Memory.put64(copy + 16, otherNaN);
                reals[1] = 5;
            }
            assertThat(reals).startsWith(-0.0, 5);
            assertThat(Double.doubleToRawLongBits(reals[2])).isEqualTo(otherNaN);
        }
    }

    @Test
    void eachOfManyArraysHasOneCopy() {
        List<int[]> rows = Stream.generate(() -> new int[1]).limit(100).toList();
        try (Frame frame = Frame.open()) {
            List<Long> copies = rows.stream()
                    .map(row -> frame.pointer(row, Element.INT, false))
                    .toList();
            assertThat(rows.stream().map(row -> frame.pointer(row, Element.INT, true)))
                    .doesNotHaveDuplicates()
                    .containsExactlyElementsOf(copies);
            copies.forEach(copy -> Memory.put32(copy, 7));
        }
        assertThat(rows).allMatch(row -> row[0] == 7);
    }
}
