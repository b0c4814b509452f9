package dev.gatun.model;

import dev.gatun.request.Dialect;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills the format's records at random, by reflection, so that a new record or component is covered by itself. */
public final class RandomApi {
    private static final List<String> PLATFORMS = List.of("linux-x86_64", "macosx-arm64", "windows-x86_64");
    private static final Set<String> JAVA_NAMES = Set.of("owner", "name", "javaClass", "javaInterface");
    private static final List<String> NAMES = List.of("A", "B", "A.C", "é", "end", "all", "unbound", "platform");
    private static final List<String> TEXT = List.of(
            "",
            "a::b<c>",
            " | ",
            "\"",
            "\\",
            "\n",
            "\r",
            "(",
            ")",
            "]",
            "-",
            " ",
            "\u2028",
            "\uFFFD",
            "\uD83D",
            "\uD83D\uDE00",
            "\0");

    private final Random random;

    private RandomApi(long seed) {
        random = new Random(seed);
    }

    /** Returns an API of one to three platforms, which share some of their lines. */
    public static Api of(long seed) {
        RandomApi maker = new RandomApi(seed);
        // Only constants differ between platforms under one key. Random crossings need not make Java to compare.
        Set<String> keys = new HashSet<>();
        List<Declaration> declarations = maker.several(Declaration.class, 20).stream()
                .filter(declaration -> declaration instanceof Constant || keys.add(declaration.key()))
                .toList();
        List<Omission> omissions = maker.several(Omission.class, 4);
        return PLATFORMS.stream()
                .limit(1 + maker.random.nextInt(PLATFORMS.size()))
                .map(platform -> maker.reading(platform, declarations, omissions))
                .reduce(Api::updatedWith)
                .orElseThrow();
    }

    private Api reading(String platform, List<Declaration> declarations, List<Omission> omissions) {
        Map<String, Declaration> byKey = new HashMap<>();
        some(declarations).forEach(declaration -> byKey.put(declaration.key(), declaration));
        Api.Reading reading = new Api.Reading(platform, text(), any(List.of(Dialect.values())), random.nextBoolean());
        return Api.of("demo", "demo", "demo.global.demo", reading, byKey.values())
                .omitting(some(omissions));
    }

    private <T> List<T> several(Class<T> type, int count) {
        return Stream.generate(() -> type.cast(value(type))).limit(count).toList();
    }

    private <T> List<T> some(List<T> all) {
        return all.stream().filter(_ -> random.nextInt(4) > 0).toList();
    }

    private Object value(Type generic) {
        Class<?> type = Terms.raw(generic);
        if (generic instanceof ParameterizedType collection) {
            Stream<Object> elements = Stream.generate(() -> value(collection.getActualTypeArguments()[0]))
                    .limit(random.nextInt(3));
            return type == Set.class ? elements.collect(Collectors.toSet()) : elements.toList();
        }
        if (type == String.class) {
            return text();
        }
        if (type.isPrimitive()) {
            return type == int.class ? (Object) random.nextInt(65) : (Object) random.nextBoolean();
        }
        return type.isEnum()
                ? any(List.of(type.getEnumConstants()))
                : record(any(Terms.recordsOf(type).toList()));
    }

    private Object record(Class<?> type) {
        RecordComponent[] components = Terms.components(type);
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < values.length; i++) {
            boolean absent =
                    components[i].getAnnotatedType().isAnnotationPresent(Nullable.class) && random.nextBoolean();
            values[i] = absent
                    ? null
                    : JAVA_NAMES.contains(components[i].getName()) ? any(NAMES) : value(components[i].getGenericType());
        }
        try {
            return type.getConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private String text() {
        return any(TEXT) + any(TEXT) + any(TEXT);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
