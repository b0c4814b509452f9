package dev.gatun.format;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Spellings;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.ClassName;
import dev.gatun.model.Api;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.Expression;
import dev.gatun.model.FunctionType;
import dev.gatun.model.InheritedMethod;
import dev.gatun.model.Method;
import dev.gatun.model.Omission;
import dev.gatun.request.Dialect;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills the model's records at random, by reflection, so that a new record or component is covered by itself. */
public final class RandomApi {
    private static final List<String> PLATFORMS = List.of("linux-x86_64", "macosx-arm64", "windows-x86_64");
    private static final Set<String> JAVA_NAMES = Set.of("owner", "name", "path", "askedFor");
    private static final List<String> NAMES =
            List.of("A", "B", "A.C", "é", "end", "on", "new", "this", "class", "unbound", "platform");
    private static final List<String> TEXT = List.of(
            "",
            "a::b<c>",
            "::",
            " | ",
            "\"",
            "\\",
            "\n",
            "\r",
            "(",
            ")",
            ";",
            ", ",
            "*",
            "&",
            "const ",
            "int",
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
        // Only constants differ between platforms under one key.
        Set<String> keys = new HashSet<>();
        List<Declaration> declarations = maker.several(Declaration.class, 20).stream()
                .flatMap(maker::withOverloads)
                .filter(declaration -> declaration instanceof Constant || keys.add(declaration.key()))
                .toList();
        List<Omission> omissions = maker.several(Omission.class, 4);
        return PLATFORMS.stream()
                .limit(1 + maker.random.nextInt(PLATFORMS.size()))
                .map(platform -> maker.reading(platform, declarations, omissions))
                .reduce(Api::updatedWith)
                .orElseThrow();
    }

    /** Returns the records that are, or implement, {@code type}. */
    static Stream<Class<?>> recordsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(RandomApi::recordsOf)
                : Stream.<Class<?>>of(type).filter(Class::isRecord);
    }

    /** Overloads that share a line of the file would hardly ever come up by chance. */
    private Stream<Declaration> withOverloads(Declaration declaration) {
        return declaration instanceof Method method && !method.parameters().isEmpty() && random.nextBoolean()
                ? Stream.of(
                        method,
                        Block.shortened(
                                method, random.nextInt(method.parameters().size()), method.access()))
                : Stream.of(declaration);
    }

    private Api reading(String platform, List<Declaration> declarations, List<Omission> omissions) {
        Map<String, Declaration> byKey = new HashMap<>();
        some(declarations).forEach(declaration -> byKey.put(declaration.key(), declaration));
        Api.Reading reading = new Api.Reading(
                platform, text(), random.nextInt(3), any(List.of(Dialect.values())), random.nextBoolean());
        return Api.of("demo", "demo", "demo.global.demo", reading, byKey.values())
                .omitting(some(omissions));
    }

    private <T> List<T> several(Class<T> type, int count) {
        return Stream.generate(() -> type.cast(value(type, 0))).limit(count).toList();
    }

    private <T> List<T> some(List<T> all) {
        return all.stream().filter(_ -> random.nextInt(4) > 0).toList();
    }

    private Object value(java.lang.reflect.Type generic, int depth) {
        if (generic instanceof ParameterizedType collection) {
            Stream<Object> elements = Stream.generate(() -> value(collection.getActualTypeArguments()[0], depth))
                    .limit(random.nextInt(3));
            return collection.getRawType() == Set.class ? elements.collect(Collectors.toSet()) : elements.toList();
        }
        Class<?> type = (Class<?>) generic;
        if (type == String.class) {
            return text();
        }
        if (type == CppType.class) {
            return Spellings.parse(text());
        }
        if (type == ClassName.class) {
            return new ClassName(any(List.of("", "other.library")), any(NAMES));
        }
        if (type == InheritedMethod.class) {
            return any(InheritedMethod.ALL);
        }
        if (type == Expression.class && depth > 5) {
            return Expression.self();
        }
        if (type == long.class || type == Long.class) {
            return random.nextLong();
        }
        if (type.isPrimitive()) {
            return type == int.class ? (Object) random.nextInt(65) : (Object) random.nextBoolean();
        }
        Object made = type.isEnum()
                ? any(List.of(type.getEnumConstants()))
                : record(any(recordsOf(type).toList()), depth + 1);
        boolean impossible = (made instanceof Buffer buffer
                        && (buffer.form() == Buffer.Form.ARRAY || buffer.form() == Buffer.Form.NIO)
                        && !buffer.pointee().hasArray())
                || (made instanceof Method method && method.kind() == Method.Kind.INSTANCE && method.receiver() == null)
                || (made instanceof FunctionType callback
                        && callback.parameters().stream()
                                .anyMatch(each -> !each.byDefault().isEmpty()))
                || made instanceof Expression.Arguments;
        return impossible ? value(type, depth) : made;
    }

    private Object record(Class<?> type, int depth) {
        RecordComponent[] components = type.getRecordComponents();
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < values.length; i++) {
            boolean absent =
                    components[i].getAnnotatedType().isAnnotationPresent(Nullable.class) && random.nextBoolean();
            values[i] = absent
                    ? null
                    : components[i].getType() == String.class && JAVA_NAMES.contains(components[i].getName())
                            ? any(NAMES)
                            : components[i].getName().equals("byDefault") && random.nextInt(4) > 0
                                    ? ""
                                    : value(components[i].getGenericType(), depth);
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
