package dev.gatun.model;

import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link Terms} writes. Malformed text is an {@link IllegalArgumentException} that says what was expected.
 */
final class TermReader {
    private static final int DEEPEST = 64;

    /** What each word stands for where a type is expected: a value, or the class of a record. */
    private static final ClassValue<Map<String, Object>> WORDS = new ClassValue<>() {
        @Override
        protected Map<String, Object> computeValue(Class<?> type) {
            Stream<?> choices = type == boolean.class
                    ? Stream.of(true, false)
                    : type.isEnum()
                            ? Stream.of(type.getEnumConstants())
                            : Terms.recordsOf(type).distinct();
            return choices.collect(Collectors.toMap(
                    choice -> choice instanceof Class<?> record ? record.getSimpleName() : choice.toString(),
                    choice -> choice));
        }
    };

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            List<RecordComponent> components = List.of(Terms.components(type));
            try {
                return new Shape(
                        type.getConstructor(components.stream()
                                .map(RecordComponent::getType)
                                .toArray(Class<?>[]::new)),
                        components.stream().filter(TermReader::isNullable).collect(Collectors.toSet()));
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    /** What reflection says of a record, which is too slow to ask for each of a file's terms. */
    private record Shape(Constructor<?> constructor, Set<RecordComponent> nullable) {}

    private final String text;
    private int at;

    private TermReader(String text) {
        this.text = text;
    }

    static <T> T read(String text, Class<T> type) {
        TermReader reader = new TermReader(text);
        T value = type.cast(reader.value(type, 0));
        if (reader.at != text.length()) {
            throw reader.expected("the end");
        }
        return value;
    }

    private Object value(Type generic, int depth) {
        Class<?> type = Terms.raw(generic);
        if (depth > DEEPEST) {
            throw expected("less nesting");
        }
        if (type == String.class) {
            return string();
        }
        if (generic instanceof ParameterizedType collection) {
            List<Object> elements = new ArrayList<>();
            for (require('['); !accept(']'); accept(' ')) {
                elements.add(value(collection.getActualTypeArguments()[0], depth + 1));
            }
            return type == Set.class ? Set.copyOf(elements) : List.copyOf(elements);
        }
        String word = word();
        if (type == int.class) {
            return Integer.valueOf(word);
        }
        Object choice = WORDS.get(type).get(word);
        if (choice == null) {
            throw expected("a " + type.getSimpleName() + ", not '" + word + "',");
        }
        return choice instanceof Class<?> record ? record(record, depth) : choice;
    }

    private Object record(Class<?> type, int depth) {
        require('(');
        RecordComponent[] components = Terms.components(type);
        Shape shape = SHAPES.get(type);
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < values.length; i++) {
            if (text.startsWith(")", at) || accept('-')) {
                values[i] = Terms.empty(components[i].getType());
            } else {
                values[i] = value(components[i].getGenericType(), depth + 1);
            }
            if (values[i] == null && !shape.nullable().contains(components[i])) {
                throw expected("the " + components[i].getName() + " of a " + type.getSimpleName());
            }
            accept(' ');
        }
        require(')');
        try {
            return shape.constructor().newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean isNullable(RecordComponent component) {
        return component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        for (require('"'); !accept('"'); ) {
            boolean escaped = accept('\\');
            int length = escaped && accept('u') ? 4 : 1;
            if (at + length > text.length()) {
                throw expected("a closing quote");
            }
            string.append(length == 1 ? text.charAt(at) : (char) HexFormat.fromHexDigits(text, at, at + length));
            at += length;
        }
        return string.toString();
    }

    private String word() {
        int start = at;
        while (at < text.length() && Character.isJavaIdentifierPart(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    private boolean accept(char c) {
        boolean there = at < text.length() && text.charAt(at) == c;
        at += there ? 1 : 0;
        return there;
    }

    private void require(char c) {
        if (!accept(c)) {
            throw expected("'" + c + "'");
        }
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException(
                "expected " + what + " before \"" + text.substring(at, Math.min(text.length(), at + 20)) + "\"");
    }
}
