package dev.gatun.tests.differential;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Things to draw from. Each is listed as many times as its weight. */
record Choice<T>(List<T> lots) {
    static <T> Choice<T> of(int weight, T option) {
        return new Choice<>(Collections.nCopies(weight, option));
    }

    Choice<T> or(int weight, T option) {
        return or(of(weight, option));
    }

    Choice<T> or(Choice<T> more) {
        return new Choice<>(Stream.concat(lots.stream(), more.lots.stream()).toList());
    }

    T draw(Random random) {
        return any(lots, random);
    }

    static <T> T any(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }

    static boolean percent(int chance, Random random) {
        return random.nextInt(100) < chance;
    }
}
